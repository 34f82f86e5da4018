from playwright.sync_api import expect


def test_the_tree_is_walked_by_branch_and_by_tile(player):
    player.open("explore")
    player.sees("7,920 guesses for 2,315 answers: 3.4212 on average")
    player.tap(player.page.locator(".pick").first)
    player.sees("for 221 answers")
    player.tap("Up a level")
    player.tap(player.tile(1, 3))
    player.tap("Follow")
    player.sees("for 99 answers")


def test_a_weighted_node_says_so_and_opens_on_a_real_branch(player):
    player.open("explore?lexicon=nyt&clue=salet:00221")
    player.sees("weighted by its chance")
    assert "No word gives" not in player.text()
    expect(player.button("Follow")).to_be_enabled()


def test_an_outage_is_not_the_end_of_a_branch(player):
    player.open("explore")
    player.cut_off()
    player.tap("Follow")
    assert player.rows() == ["salet:00000"]
    assert "end of" not in player.text()
    player.reconnect()
    player.sees("for 221 answers")


def test_another_list_starts_its_own_tree_and_the_walk_is_kept(player):
    player.open("explore?clue=salet:00000")
    player.set("Words", "course")
    player.sees("Open with")
    player.set("Words", "original")
    player.sees("for 221 answers")
