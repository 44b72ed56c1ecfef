locales: [cs_CZ, hu_HU, pt_BR, ro_RO, da_DK, lt_LT, ig_NG]
given: Faith Ash Cherry Rich Sage Heather Dale Chip Misty Wade Amber Brook Guy Clay Hazel Rod Destiny
family: Hill Green Long Price Bishop Lane Snow Flowers Rivers Bush Drake Gates Small Berry Wells Cross
secret: umbrella cobweb parsnip rainbow kitten shovel acorn banjo volcano muffin sparrow thimble canoe orchid pickle wizard carousel turnip marmalade lighthouse raven puddle cinnamon goblin
pet: Whiskey Jasper Mittens Pudding Rufus Clover Bean Oreo Sprout Boots Maple Dobby
tree: Cowslip Magpie Tithe Sorrel Drovers Linnet Forge Campion Withy Paddock Curlew Maltings
home: Cottage House Lodge Stables Hollow Manor Fold Lea
road: Road Street Grove Court Place Green Crescent Mount
start: Aber Bick Crow Dod Ell Fros Grim Hux Kin Lyd Mor Nor Ox Pad Shel Tock Ul Wor
end: don ham cote stead worthy bridge hurst well marsh den
