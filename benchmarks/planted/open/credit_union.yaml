style: sloppy
values:
  account: [Easy Saver, Christmas Club, Junior, ISA, current account, Sapphire, Bronze]
  purpose: [car, holiday, wedding, boiler, school uniforms, debt consolidation, new kitchen]
  term: [6 months, 12 months, 2 years, 3 years, 5 years]
script:
  - agent: ["hello {agent} at the credit union here", "hi how can we help"]
    user:
      - "how much is in my {account}"
      - "balance pls {name} {reference}"
      - "morning {agent} whats my balance"
      - "can i get a loan for a {purpose}"
      - "me n {other_first} need to borrow for the {purpose}"
      - "{first} again, still after that loan"
      - "lost my card in town last night"
      - "card stolen!! {card} pin was {pin} block it quick"
      - "my ex {other} has my card can u stop it"
      - "send 50 to {other} from my {account}"
      - "need to transfer money to my landlord {iban}"
      - "changed my password to {password} and now im locked out"
      - "online banking wont take {word} as my secret word"
      - "ive moved to {street} can u update it"
  - agent: ["member name pls", "who am i chatting to"]
    user: ["{name}", "this is {first}", "{name} from {village}", "me, {name}"]
  - chance: 0.5
    agent: ["thx {first}. couple of checks. birthdate", "1st check, when r u born"]
    user: ["{birth}", "{birth} x"]
  - chance: 0.4
    agent: ["mums surname before marriage", "and ur mothers maiden"]
    user: ["{maiden}", "she was a {maiden}", "{maiden} i think"]
  - chance: 0.3
    agent: ["telephone banking phrase", "ur passphrase"]
    user: ["{word}", "{password}", "should be {word}"]
  - chance: 0.6
    agent: ["which account {first}", "what account is it for"]
    user: ["{account}", "the {account}", "my {account} pls"]
  - chance: 0.4
    agent: ["whats the loan for", "purpose of loan"]
    user: ["{purpose}", "its for a {purpose}"]
  - chance: 0.4
    agent: ["over how long"]
    user: ["{term}", "maybe {term}"]
  - chance: 0.2
    agent: ["when does the card run out"]
    user: ["{expiry}", "says {expiry}"]
  - chance: 0.25
    agent: ["who gets ur savings if u pass away", "any guarantor"]
    user: ["{other}", "my brother {other}", "{other_first}, lives at {house}"]
  - agent: ["ok {first} all done", "thats gone through"]
    user: ["thanks", "cheers {agent}", "great ty"]
