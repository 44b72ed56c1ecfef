style: typed
values:
  platform: [PS5, Xbox Series X, Switch, Steam Deck, PC, iPhone 15, Pixel 8]
  item: [Dragon Pass, Starter Bundle, Frost Armour, Golden Mount, Season 4 pack, Raven skin]
  server: [EU West, NA East, Oceania, Asia 2, Brazil]
  version: ["1.4.2", "1.5.0", "2.0.1", "2.1"]
script:
  - user:
      - "@EmberfallHelp game crashes on launch on {platform} since {version}"
      - "@EmberfallHelp bought the {item} and it never showed up"
      - "@EmberfallHelp me and {handle} both got kicked from {server} again"
      - "@EmberfallHelp is {server} down?? cant log in"
      - "@EmberfallHelp got hacked, my login was {username} pw {password} and now nothing works"
      - "@EmberfallHelp my son {other_first} bought the {item} without asking, refund pls"
      - "@EmberfallHelp reset link is dead {link}"
      - "@EmberfallHelp says im too young lol I was born {birth}"
      - "@EmberfallHelp why was {username} banned"
      - "@EmberfallHelp tried {word} like always and it says wrong password"
  - agent: ["{handle} Sorry about that, {first}! Which platform are you on? ^{agent}", "{handle} Hey {first}, what do you play on? -{agent}", "{handle} Oh no! What platform? /{agent}"]
    user: ["@EmberfallHelp {platform}", "@EmberfallHelp on {platform}, version {version}", "@EmberfallHelp {platform} and so is {other_first}"]
  - chance: 0.6
    agent: ["{handle} Which server is your character on?", "{handle} Thanks. And the server? ^{agent}"]
    user: ["@EmberfallHelp {server}", "@EmberfallHelp {server}, character is {pet}"]
  - chance: 0.6
    agent: ["{handle} Send us your gamertag and we'll look. ^{agent}", "{handle} What do you sign in as?"]
    user: ["@EmberfallHelp {username}", "@EmberfallHelp {email}", "@EmberfallHelp {username} / {password}"]
  - chance: 0.25
    agent: ["{handle} Your recovery question is first pet. Answer?", "{handle} We need the answer you set for recovery."]
    user: ["@EmberfallHelp {pet}", "@EmberfallHelp should be {pet}"]
  - chance: 0.3
    agent: ["{handle} Which purchase was it?"]
    user: ["@EmberfallHelp the {item}", "@EmberfallHelp {item}, paid with {card}"]
  - agent: ["{handle} All fixed, {first}. Happy hunting! ^{agent}", "{handle} We've passed this to the team. ^{agent}"]
    user: ["@EmberfallHelp ty {agent}", "@EmberfallHelp finally", "@EmberfallHelp legend"]
