from ckg.cli import main

main()
