// A browser may delete a site's storage, as Safari does after a week without a visit.

import { notify } from "../parts/notice.js";
import { download } from "../parts/transfer.js";
import { remember, state } from "../state/store.js";
import { formatGames } from "./file.js";
import { savedGames } from "./store.js";

const GAMES_BETWEEN_OFFERS = 7;

export const exportRecord = () => download("games.json", formatGames(savedGames()));

/** After games are added: asks the browser to keep them, or else follows `news` with an offer. */
export async function protectRecord(news) {
  const [games, { offeredAt }] = [savedGames().length, state.backup];
  if (offeredAt && games < offeredAt + GAMES_BETWEEN_OFFERS) return;
  // A page that comes from another machine without TLS may not ask.
  const granted = await navigator.storage?.persist().catch(() => false);
  remember({ backup: { offeredAt: games } });
  const warning = "This browser may delete your record, so keep a copy.";
  if (!granted) notify(`${news} ${warning}`, "Export a copy", exportRecord);
}
