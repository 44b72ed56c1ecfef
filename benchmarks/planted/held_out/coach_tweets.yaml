style: typed
values:
  town: [Bristol, Cardiff, Glasgow, Sheffield, Norwich, Plymouth, Heathrow, Victoria]
  lost: [rucksack, laptop, scarf, headphones, wallet, suitcase, coat]
  fare: [Saver, Flexi, Young Persons Coachcard, Open Return]
script:
  - user:
      - "@SwiftCoaches left my {lost} on the coach to {town} this morning, help!"
      - "@SwiftCoaches {handle} and I have been stuck at {town} for 2 hrs. Any news?"
      - "@SwiftCoaches can I change a {fare} ticket? Booking {reference}"
      - "@SwiftCoaches my daughter {other_first} is alone on the {town} service and not answering. Her number is {phone}"
      - "@SwiftCoaches your app rejects {password} even though I only just set it"
      - "@SwiftCoaches am I too old for the {fare}? dob {birth}"
      - "@SwiftCoaches shout out to driver {other_first} on the {town} run, what a star"
      - "@SwiftCoaches charged twice on {card}!!"
  - agent: ["{handle} Hi {first}, sorry to hear this. Where were you travelling to? ~{agent}", "{handle} Morning {first}! What was your destination? {agent}"]
    user: ["@SwiftCoaches {town}", "@SwiftCoaches to {town}, got on at {village}", "@SwiftCoaches {town}, with {other}"]
  - chance: 0.5
    agent: ["{handle} What type of ticket do you hold? ~{agent}"]
    user: ["@SwiftCoaches {fare}", "@SwiftCoaches it's a {fare}"]
  - chance: 0.7
    agent: ["{handle} Please DM your name and contact details. ~{agent}", "{handle} Who is the lead passenger?"]
    user: ["@SwiftCoaches {name}, {email}", "@SwiftCoaches {name} {phone}", "@SwiftCoaches me, {name}"]
  - chance: 0.3
    agent: ["{handle} What did you leave behind, and where should we post it?"]
    user: ["@SwiftCoaches my {lost}. {street}, {postcode}", "@SwiftCoaches {lost}, to {house}, {village}", "@SwiftCoaches {lost}, it unlocks with {pin}"]
  - agent: ["{handle} Thanks {first}, we're on it. ~{agent}", "{handle} That's been passed to the depot."]
    user: ["@SwiftCoaches thank you {agent}", "@SwiftCoaches ok", "@SwiftCoaches hope so"]
