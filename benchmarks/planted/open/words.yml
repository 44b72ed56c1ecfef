locales: [nl_NL, sv_SE, fi_FI, hr_HR, sw, zu_ZA, et_EE]
given: Sky River Chase Penny Autumn Hunter Daisy Miles Pat Sandy Frank Honey Drew Cliff Rusty Ginger Art
family: Field Bell Page Short Rice Frost Park Cook Banks Early Love Church Strong Winter Swift Bird Case
secret: pancake marble thunder biscuit lantern cactus velvet pirate walnut rocket meadow pepper saddle trumpet glacier button kettle falcon copper jungle mitten harvest candle tractor
pet: Biscuit Smudge Rolo Pickles Fudge Bramble Ziggy Nugget Socks Waffles Pepper Monty Noodle Tigger
tree: Yew Bramley Kingfisher Honeysuckle Primrose Badger Chapel Orchard Teasel Lark Quarry Beacon Weir
home: Cottage House Farm Lodge Barn View End Croft
road: Road Lane Close Drive Crescent Row Gardens Hill
start: Ald Brack Chid Dun Ever Fram Gat Hather Ick Kel Lud Mickle Nun Ott Pux Ram Stan Tid Wex
end: ford ley wick combe thorpe stow bury ham minster sea
