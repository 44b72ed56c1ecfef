style: sloppy
values:
  brand: [Ray-Ban, Oakley, Hugo Boss, Ted Baker, Tom Ford, Silhouette, Karen Millen]
  lens: [varifocals, single vision, bifocals, blue light, transitions]
  contacts: [Acuvue Oasys, Biofinity, Dailies Total 1, MyDay]
  branch: [Leeds, Harrogate, York, Skipton, Wakefield, Ilkley]
script:
  - agent: ["hi, {agent} here at clearview. how can i help?", "welcome to clearview chat"]
    user:
      - "need an eye test in {branch}"
      - "hi {agent} are my glasses ready? {name} {birth}"
      - "are my {brand} glasses ready yet"
      - "can i reorder my {contacts}"
      - "{first} here, arm snapped off my {brand} frames"
      - "book a test for {other_first} pls shes {birth}"
      - "how much are {lens}"
      - "site wont let me in with {password}"
      - "send my lenses to {house} from now on"
      - "hello this is {first}"
  - agent: ["can i get your name and dob", "i'll find your record. details please"]
    user: ["{name} {birth}", "{last}, {birth}", "{name}", "{birth} and its {name}"]
  - chance: 0.7
    agent: ["thanks {first}. which branch do you use?", "which store is nearest?"]
    user: ["{branch}", "the {branch} one", "{branch}, i live out at {village}"]
  - chance: 0.5
    agent: ["which frames were they?", "what make are the frames?"]
    user: ["{brand}", "the {brand} ones", "black {brand}"]
  - chance: 0.5
    agent: ["and what type of lenses?"]
    user: ["{lens}", "{lens} i think", "i wear {contacts}"]
  - chance: 0.3
    agent: ["what did you set as your memorable word?", "whats the magic word on the account {first}"]
    user: ["{word}", "either {word} or {pet}", "its {word}"]
  - chance: 0.3
    agent: ["who is your gp?", "anyone we can ring if we cant get you?"]
    user: ["dr {maiden}", "{other} {phone}", "{other_first}"]
  - agent: ["all set {first}!", "{first}, that's done. anything else?", "done. ask for {agent} when you come in"]
    user: ["no thanks", "ta {agent}", "great"]
