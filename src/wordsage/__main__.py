from wordsage.cli.main import main

main()
