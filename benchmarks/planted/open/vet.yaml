style: heard
values:
  animal: [dog, cat, rabbit, guinea pig, tortoise, parrot, ferret]
  breed: [labrador, jack russell, cocker spaniel, king charles, siamese, maine coon, border collie, staffy]
  treatment: [booster, flea treatment, worming tablets, nail clip, dental, microchip, neutering]
  surgery: [northgate, riverside, saint albans, harrow]
script:
  - agent: ["paws and claws this is {agent}", "good afternoon the vets {agent} on reception", "hello veterinary surgery"]
    user:
      - "oh hello i need to get my {animal} booked in for a {treatment}"
      - "hiya {name} here could i make an appointment for the {treatment}"
      - "yes {other} told me to ring and book a {treatment}"
      - "my {animal} has been sick all night and won't eat"
      - "please help our {breed} has swallowed something we're at {house} just outside {village}"
      - "i need to move tomorrow's appointment it's under {last}"
      - "could we rearrange friday because {other_first} can't drive me"
      - "i'm after a repeat prescription of the {treatment}"
      - "can you post some more {treatment} to {street}"
      - "i want to settle up for last week the card is {card}"
      - "hello {agent} i've had an invoice and i'd like to pay it"
  - agent: ["and your own name is", "whose name is the record in", "remind me who you are"]
    user: ["{name}", "er {last} {first} {last}", "it'll be {other} that's my wife", "i'm {first}", "{last} {spelled}"]
  - chance: 0.6
    agent: ["what sort of animal is it {first}", "and is that a dog or a cat or"]
    user: ["a {animal}", "he's a {animal}", "{animal}"]
  - chance: 0.4
    agent: ["what breed", "and the breed"]
    user: ["{breed}", "she's a {breed}", "um a {breed} cross"]
  - chance: 0.5
    agent: ["which of our surgeries do you use", "which branch missus {last}"]
    user: ["{surgery}", "the {surgery} one", "usually {surgery}"]
  - chance: 0.4
    agent: ["are you still at {street}", "have we got the right address"]
    user: ["no we're at {house} now", "yes", "yes {postcode}", "no it's {street} {village}"]
  - chance: 0.35
    agent: ["the insurer wants the owner's birthday as well", "i have to put your age down so when's your birthday"]
    user: ["{birth}", "gosh {birth}", "mine is {birth}"]
  - chance: 0.3
    agent: ["and the policy is", "have you got the insurance number"]
    user: ["{reference}", "hang on it's {reference}"]
  - chance: 0.2
    agent: ["the nurse will need a way in", "is there a code for the key safe"]
    user: ["{pin}", "the key safe is {pin}", "just say {word} at the gate"]
  - chance: 0.3
    agent: ["where can the vet reach you"]
    user: ["{phone}", "{email}", "on my mobile {phone}"]
  - agent: ["lovely see you then {first}", "right that's in the diary"]
    user: ["thanks ever so much", "thank you {agent}", "bye now"]
