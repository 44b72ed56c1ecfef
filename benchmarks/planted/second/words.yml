locales: [tr_TR, pl_PL, ga_IE, yo_NG, lv_LV, id_ID]
given: Hope Wren Rocky Dawn Basil Fern Grant Holly Robin Reed Summer Bill Sunny Ivy Lance Joy Buddy Pearl
family: Stone Wood Hall King Sharp Gold Marsh Lamb Knight Day Young Best Wise Bridge Fox Noble Castle Moon
secret: teapot sunflower anchor badger mango tornado slipper violin pebble dragon nutmeg compass penguin rhubarb hammock blizzard toffee ladder meteor paprika otter crayon domino lagoon whisker tulip bonfire satchel gravy zebra
pet: Mabel Dexter Crumpet Tofu Bandit Marmite Olive Scrappy Peanut Shadow Gizmo Nacho Blue Truffle
tree: Foxglove Heron Millstone Larkspur Pippin Saltmarsh Windy Bluebell Glebe Tanyard Swallow Hazel Rectory Juniper
home: Cottage House Nook Mews Grange Gables Corner Bothy
road: Street Avenue Way Terrace Walk Parade Rise Wynd
start: Ash Brin Cald Dray Elm Fen Gos Holm Ilk Kirt Lang Mar Nether Pol Rud Swin Thur Wal
end: by ton field worth dale bourne holt mere wold leigh
