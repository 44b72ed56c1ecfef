from slotlab.cli import main

main()
