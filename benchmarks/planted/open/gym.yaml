style: sloppy
values:
  plan: [Flex, Core, Max, Off Peak, Student, Family Plus, Jade, Onyx]
  lesson: [spin, yoga, pilates, BodyPump, zumba, HIIT, boxfit, aqua aerobics]
  branch: [Camden, Leeds, Victoria, Stratford, Preston, Lincoln, Milton Keynes, Chelsea]
  watch: [Fitbit Charge 5, Garmin 245, Apple Watch SE, Galaxy Watch 6, Polar H10]
script:
  - agent: ["hey its {agent} from pulse, whats up", "hiya how can i help"]
    user:
      - "wanna freeze my membership for a couple months"
      - "hi im {first} can i freeze my {plan} plan, ive done my knee in"
      - "can u pause my membership {name} {birth}"
      - "book me on {lesson} at {branch} pls"
      - "can me and {other_first} get on the {lesson} class tonight"
      - "any spaces in {lesson}? {other} said there was"
      - "u charged me twice this month"
      - "why have u taken 2 payments off card {card}"
      - "ive been double charged, member no {reference}"
      - "door code {pin} not working im stood outside {branch}"
      - "app wont let me in my pw is {password}"
      - "cant log in as {username} anymore"
      - "my {watch} wont sync with the app"
  - agent: ["whos this", "ok whats ur name", "name?"]
    user: ["{name}", "{first}", "its {name}", "{name} {birth}", "{first} lol"]
  - chance: 0.3
    agent: ["and the rest of it", "surname too pls"]
    user: ["{last}", "oh sorry {last}"]
  - chance: 0.5
    agent: ["cheers {first} just need ur dob", "born when", "d.o.b"]
    user: ["{birth}", "its {birth}"]
  - chance: 0.4
    agent: ["security q, first pet", "what was ur first pet called"]
    user: ["{pet}", "{pet} i think", "haha {pet}"]
  - chance: 0.6
    agent: ["which plan u on {first}", "what membership have u got"]
    user: ["{plan}", "im on {plan}", "im {plan}", "{plan} one"]
  - chance: 0.6
    agent: ["which gym", "whats ur home club"]
    user: ["{branch}", "{branch} mostly", "the {branch} one"]
  - chance: 0.4
    agent: ["which class", "what class did u want"]
    user: ["{lesson}", "{lesson} pls", "{lesson} with {other_first}"]
  - chance: 0.25
    agent: ["what tracker do u use"]
    user: ["{watch}", "got a {watch}"]
  - chance: 0.3
    agent: ["who do we ring if u keel over", "need an emergency contact"]
    user: ["{other} {phone}", "my sister {other_first}", "{other}", "put {other} shes on {phone}"]
  - chance: 0.2
    agent: ["bank details for the direct debit"]
    user: ["{iban}", "here {iban}"]
  - agent: ["done {first} anything else", "sorted"]
    user: ["ta", "nope thx {agent}", "no thats it", "legend"]
