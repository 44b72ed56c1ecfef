style: plain
values:
  station: [Crewe, Preston, Victoria, Berwick, Milton Keynes, Carlisle, Lime Street, Sandy, March]
  ticket: [Advance Single, Super Off-Peak, Anytime Return, Flexi Season, Standard Premium]
  railcard: [Two Together, Senior, 16-25, Family & Friends, Network Gold]
  device: [iPhone 13, Pixel 8, Galaxy S23, Moto G54, Fairphone 5]
  version: [v6.2.1, v6.3, v7.0.4, v7.1]
script:
  - user:
      - "@NorthlineRail 50 mins outside {station} and not one announcement. Anyone there?"
      - "@NorthlineRail is a {ticket} valid on the next one if mine's cancelled?"
      - "Hey @NorthlineRail my daughter {other_first} left her cello on the train at {station} 😭 please RT"
      - "@NorthlineRail booking {reference} charged twice. Sort it out"
      - ".@NorthlineRail my nan {other} booked assistance and was left on the platform at {station}. She is 88. #disgrace"
      - "@NorthlineRail app {version} crashes on my {device} and my ticket's in it"
      - "Me and {handle} have been sat on the floor since {station}, so much for reservations @NorthlineRail"
      - "Shout out to {agent} on the @NorthlineRail early service, absolute star ⭐"
      - "@NorthlineRail found a wallet in coach C, railcard says {other}. Who do I hand it to?"
      - "@NorthlineRail is this text really you?? {link}"
      - "@NorthlineRail got a parking fine for {plate} at {station} when I PAID"
      - "Missed the last bus to {village} thanks to @NorthlineRail. Who's paying for my taxi"
  - agent:
      - "{handle} Hi {first}, sorry to see this. Where were you travelling to? ^{agent}"
      - "{handle} Thanks for getting in touch. Which station and ticket type, please? ^{agent}"
      - "Hi there, let's take a look. Tell us a bit more about the journey."
      - "Morning {first}. Which service was this?"
    user:
      - "@NorthlineRail {station}, on a {ticket}"
      - "The 17:42 to {station}. Same as every week"
      - "{ticket} with a {railcard} railcard"
      - "{station}. {other_first} was meant to be picking me up an hour ago"
      - "{station} I think, {handle} booked it"
  - chance: 0.7
    agent:
      - "{handle} Could you DM your name and booking ref? ^{agent}"
      - "Pop us a private message with the details on the account and we'll trace it."
      - "Who's the lead passenger?"
    user:
      - "{name}, {reference}"
      - "Your DMs are closed so here you go: {name} / {email} / {phone}"
      - "{other}. I'm only the one who paid"
      - "Sent 👍"
      - "Ref {reference} surname {last}"
      - "Account's {username}, no idea about the ref"
  - chance: 0.35
    agent: ["Thanks {first}. Is there a railcard on it? We'd need the holder's details.", "Which railcard, and name and DOB as shown on it"]
    user: ["{railcard}. {name} {birth}", "It's my son's, {other_first}, b. {birth}", "{railcard}, renewed last month", "{birth} and yes I still qualify 😂"]
  - chance: 0.4
    agent: ["Can you see the booking in the app? If not, which phone and version?", "{handle} Does signing out and back in help at all?"]
    user:
      - "{device}, {version}"
      - "Nope. Worked fine before {version}"
      - "It says {password} is wrong and I've used that for years"
      - "Logged in as {username}, pw {password}, blank screen. Try it yourself"
      - "The reset link you sent is dead {link}"
      - "Works on {other_first}'s {device} but not mine"
  - chance: 0.25
    agent: ["Moving to DM. What's the memorable word on your account?", "One security check here in DMs: first pet."]
    user: ["{word}", "{pet} 🐶", "Either {word} or {pet}, can't remember which one I set", "lol it's {word}"]
  - chance: 0.4
    agent: ["You may be due some money back. How did you pay?", "We can do a refund or post vouchers, whichever suits ^{agent}"]
    user:
      - "Visa ending {pin}"
      - "Back on the card please {card} {expiry}"
      - "Vouchers are fine. {street}, {village} {postcode}"
      - "Post to {house}, {village}. Not the old address"
      - "Apple Pay"
      - "Closed that card, use {iban}"
  - chance: 0.3
    agent: ["{handle} A reminder that replies are public, so please delete anything personal. ^{agent}", "Best not to tweet any details {first}, anyone can see them!"]
    user: ["Oops, deleted", "Didn't realise, thanks", "Ha, {handle} just told me the same"]
  - agent:
      - "{handle} Logged as {reference}. The team will email {email} within 5 days. ^{agent}"
      - "Staff at {station} know and will look out for {other_first}."
      - "Here's your claim, already filled in: {link} ^{agent}"
      - "Passed on. Sorry again, and safe travels."
    user: ["Cheers {agent}", "I'll believe it when I see it", "Fair play @NorthlineRail, that was quick. cc {handle}", "Thank you!! {first} x", "Driving next time"]
