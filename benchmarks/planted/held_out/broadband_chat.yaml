style: sloppy
values:
  package: [Fibre 150, Fibre 500, Gigafast, Essential, Family Plus]
  router: [Hub 3, Hub 5, Fritzbox, Archer C6, Eero]
  light: [red, amber, green, flashing blue, white]
  extra: [Sky Sports, Netflix, Disney Plus, call minutes]
script:
  - agent: ["hey, you're chatting with {agent}. what's up?", "hi there, how can we help today"]
    user:
      - "internet down again, {router} is showing {light}"
      - "wanna upgrade to {package}"
      - "moving to {street} next month can i take my broadband"
      - "wifi wont take {password} anymore"
      - "hi its {first}, why is {extra} on my bill"
      - "my dad {other} passed away need to close his account"
      - "can u change my wifi pw to {password}"
      - "engineer never came to {house}"
      - "cancel {extra} pls"
  - agent: ["ok. account holder's name?", "who am i speaking to"]
    user: ["{name}", "{first}", "{name} but its under {other}"]
  - agent: ["ta {first}. quick security check - memorable word", "need to verify you. dob + postcode", "mother's maiden name pls"]
    user: ["{word}", "{birth} {postcode}", "{maiden}", "no idea. {word}? {pet}?"]
  - chance: 0.6
    agent: ["which router have you got", "what model is the router?"]
    user: ["{router}", "the {router}", "{router} i think"]
  - chance: 0.5
    agent: ["what colour is the light", "what's the light on the front doing"]
    user: ["{light}", "its {light}", "{light} since last night"]
  - chance: 0.5
    agent: ["which package are you after", "what plan are you on"]
    user: ["{package}", "{package} with {extra}"]
  - chance: 0.25
    agent: ["where shall i send the confirmation"]
    user: ["{email}", "text {phone}", "{email} or {phone}"]
  - chance: 0.2
    agent: ["there's an upfront fee, how do you want to pay"]
    user: ["{card} {expiry}", "put it on {card}", "direct debit {iban}"]
  - agent: ["sorted {first} :)", "done! ref is {reference}", "that's booked in"]
    user: ["cheers {agent}", "k thx", "about time"]
