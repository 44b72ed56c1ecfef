style: typed
values:
  device: [Roku Ultra, Fire TV Stick 4K, PS5, Xbox Series X, iPhone 14, Pixel 7a, Chromecast, LG C2, Apple TV]
  version: ["8.4.1", "8.5", "9.0.2", "9.1"]
  package: [Basic, Premium, Sports Pass, Duo, Kids]
script:
  - user:
      - "@FlickerHelp the app keeps crashing on my {device}!! sort it out"
      - "@FlickerHelp buffering every 2 minutes on {device}, {handle} has the same problem"
      - "{handle} @FlickerHelp yep mine freezes too since the update"
      - "@FlickerHelp someone called {other} has added a profile to my account?? I've been hacked"
      - "@FlickerHelp my account got hacked, they changed the email from {email}"
      - "@FlickerHelp reset link is dead {link} and I still can't log in"
      - "hey @FlickerHelp can't log in, username {username}, pass {password}. help"
      - "@FlickerHelp how do I cancel {package}? your site goes round in circles"
      - "@FlickerHelp I cancelled in March and you're STILL billing me. {name}, {postcode}"
      - "@FlickerHelp subtitles are out of sync on everything. Me and {other_first} gave up last night"
      - "@FlickerHelp no subtitles on the {device} app, my son {other_first} is deaf and needs them"
  - agent: ["{handle} Hi {first}, sorry about that! Which device are you watching on? ^{agent}", "{handle} Oh no! What device is this on? -{agent}"]
    user: ["@FlickerHelp {device}", "@FlickerHelp it's a {device}", "@FlickerHelp {device}, like I said"]
  - chance: 0.5
    agent: ["{handle} Thanks {first}. What app version do you see under Settings? ^{agent}", "{handle} Which version of the app? ^{agent}"]
    user: ["@FlickerHelp {version}", "@FlickerHelp says version {version}"]
  - chance: 0.5
    agent: ["{handle} Which package do you have? ^{agent}"]
    user: ["@FlickerHelp {package}", "@FlickerHelp we pay for {package}"]
  - chance: 0.5
    agent: ["{handle} Send us a DM so we can find your account. ^{agent}", "{handle} Please don't post details here, DM us: https://flicker.example/dm"]
    user: ["@FlickerHelp it's {email}", "@FlickerHelp just look up {username}", "@FlickerHelp done", "@FlickerHelp call me {phone}", "@FlickerHelp {name} born {birth}"]
  - chance: 0.5
    agent: ["{handle} All fixed now {first}, enjoy! ^{agent}"]
    user: ["@FlickerHelp thanks {agent}", "@FlickerHelp finally", "@FlickerHelp {handle} it works now"]
