# Model-written first messages to a made-up organiser of running events. Each line opens one chat, which goes on by
# the script of the same name. " / " starts a new message, and {slot=words} gives a slot those very words.
change_distance: |
  Hi, I signed up for the {distance=marathon} at the {event} back in January when I was feeling ambitious, and training has basically not happened. Can I drop down to the {new_distance=half}?
  hello / is it too late to switch from the {distance=10k} to the {new_distance=half marathon}? my long runs are going way better than I thought
  I entered the wrong distance by mistake, meant to click {new_distance=10k} and got the {distance=5k}. It's for the {event}. Can you swap it
  My physio says I can race but nothing over an hour, so I need to move my {distance=half marathon} entry to something shorter
  Quick one. Can you change distance after entering? All my club are doing the {new_distance=10 mile} and I'm the only mug in the {distance=marathon}
  Good evening. I am entered in the {distance=ultra} on {race_date}. Having recced the route at the weekend I have come to my senses and would like to do the {new_distance=marathon} instead.
  want to upgrade to the {new_distance=full marathon}, currently in the {distance=half}. happy to pay the difference
  Hiya, me and my sister are both down for the {event} but she's in the {new_distance=5k} and she's really nervous, so I said I'd swap to that and go round with her. How do I do it? The website just sends me in circles
  The change distance button in my account is greyed out?? Trying to go from {distance=half} to {new_distance=10k} for the {event}
  Hi there / I've had a chest infection for 3 weeks and missed all my long runs. I don't want to pull out completely, could I do the {new_distance=10k} rather than the {distance=half marathon}
  can i move to a shorter race
  Is there any space left in the {new_distance=half marathon} at the {event}? I've got a {distance=10k} place and I'd like to step up if so. Ref is {entry_reference}
  I need to change my distance please
  So my husband entered me for the {distance=marathon} as a birthday present, bless him. I have never run further than the bus stop. Please can it be changed to the {new_distance=5k} without him getting an email about it
  Morning, I'd like to switch races within the {event}, {distance=10 mile} down to {new_distance=10k}. Do I get any money back as it's cheaper?
  Just seen the cut off for the {distance=marathon} is 6 hours and honestly I don't think I'll make it. Would rather finish the {new_distance=half} than get swept up by the van. Can you move me over?
  hey, did the {distance=5k} last year and rebooked the same without thinking but i actually want to try the {new_distance=10k} this time
  I emailed on Monday about changing to the {new_distance=half marathon} and nobody has replied. The race is {race_date} so it's getting urgent. Entry {entry_reference}
  Could you tell me if I'm allowed to just turn off at the split and run the {new_distance=10k}, or do I have to officially change distance? I'm entered in the {distance=half}
  Hi! Got a place in a big spring marathon so the {distance=ultra} three weeks before is now a terrible idea. I'd like to swap to the {new_distance=half} and use it as a training run
  swap my {distance=10k} to {new_distance=5k} pls
  Hello, sorry to be a pain, I already changed distance once and now I want to change back. From the {distance=10k} to the {new_distance=10 mile}. Last time I promise
  My coach wants me to race a shorter distance at the {event}. What's the process for switching and is there a charge
  I think I've bitten off more than I can chew with the {distance=half marathon}. Is it possible to downgrade?

defer_entry: |
  Hi, I've got {injury=shin splints} and been told no running for 8 weeks so there's no way I'm making the {event}. Can I defer my place to next year?
  Gutted to be writing this. Went over on a kerb on Sunday and it's a {injury=sprained ankle}, size of a melon. Is there any way to roll my entry over
  I'm {injury=pregnant}! Lovely news but I will be 8 months gone on race day so I'd like to postpone my {distance=half marathon} entry until next year if you allow that
  hello, how do i defer
  Can I carry my {event} entry over to next year? I have a {injury=stress fracture} and I'm in a boot until the end of next month
  Hi / I was supposed to be running on {race_date} / came down with {injury=flu} and can barely get up the stairs. can my place be held for next year
  I've been fighting {injury=plantar fasciitis} since Christmas, tried insoles, tried the frozen bottle thing, tried ignoring it, and I've finally accepted I can't do the {distance=marathon}. What are my options for deferring?
  My surgeon has just given me a date for my {injury=knee operation} and of course it's the week before the {event}. I'd like to defer please. Reference {entry_reference}
  need to push my entry back a year, {injury=torn calf}
  Good afternoon, I understand that you offer medical deferrals. I would like to apply for one, for the {distance=10k}.
  Do you do deferrals? I really don't want to lose the {amount} but I'm not going to be fit in time
  I did my back in moving house, a {injury=slipped disc} apparently, and the GP laughed when I asked about the {event}. Can I use the entry next year instead?
  Hiya, I'm injured and can't run. Don't want a refund, I'd just like to keep my place for next time
  The deferral form on your site won't submit, it just spins. I've got {injury=tendonitis} and need to move my {distance=half} place to next year before the deadline
  I deferred last year because of {injury=covid} and I'm embarrassed to say I need to do it again. Is that allowed?
  can i defer the {event} to next yr, {injury=hamstring} has gone again
  Hi team, sadly I won't be on the start line on {race_date}. Came off my bike and have a {injury=broken collarbone}. Would love to come back next year if you can hold the entry for me
  Writing from a hospital bed so excuse typos. {injury=Appendicitis}. Obviously not running Sunday. Can you save my spot for next year
  I'd like to postpone my entry please
  Is it too late to defer? I kept hoping my {injury=knee pain} would settle but I tried 3 miles this morning and had to walk home
  My doctor's advised me not to race until they've looked into a {injury=heart murmur}. It's probably nothing, but could I put off my {distance=marathon} entry for a year to be safe?
  Hello, what happens to my entry if I'm not well enough to take part? Can it be moved to next year's {event}

refund: |
  I need to cancel my entry for the {event} and get my money back, work have put me on shift that weekend
  Hi, can I get a refund? Just found out my brother's wedding is the same day and apparently I'm expected to attend
  You moved the date of the {event} and I can't do the new one. I'd like my {amount} refunded please
  how do i cancel and get a refund
  I entered the {distance=half marathon} last night after two glasses of wine and would like to un-enter it. Is there a cooling off period, can I have a refund
  Hello / we're moving abroad next month so I won't be here for the race / would like to withdraw and be refunded
  There are no trains that Sunday because of engineering works and I don't drive, so I physically can't get to the start. I think a refund is only fair as you advertise it as easy by rail
  Please cancel entry {entry_reference} and refund it to my card.
  I want my money back. I signed up for a flat road race and now you've changed the route to include a mile of muddy towpath and a flight of steps. That is not what I paid {amount} for
  Hi there, I can't make the {event} any more, childcare has fallen through. Do you give refunds or is it just tough luck?
  Not going to be able to run on {race_date}. What's your refund policy
  cancel my {distance=10k} entry please, and refund if poss
  Good morning. Owing to a death in the family I shall not be taking part in the {event}. I should be grateful if you would cancel my place and return the fee.
  I've looked at hotel prices for that weekend and they're insane, can't justify it. I'd like to pull out and get back whatever I can of the entry fee
  The friend I was running with has dropped out and I don't fancy it alone. Can I withdraw and get refunded? Paid {amount} by {payment_method}
  This is the THIRD time I've asked for a refund. Two emails ignored. I can't attend and I want to cancel
  Hi, booked the wrong event entirely, didn't realise it was 200 miles from me. Could you cancel it and reimburse me
  Is it possible to get a refund on a race entry? Lost my job last week and every bit helps at the moment
  I've got exams the day after the {event} and my mum says I'm not doing it. can I get the money back
  Hey, I need to drop out. Don't want to defer as I've no idea where I'll be next year, just a refund thanks
  refund please
  I bought a {distance=marathon} place and also ticked the box for the coach and the engraving. I can't go now. Can I cancel the lot and have it all refunded?

transfer_entry: |
  Hi, I can't run the {event} any more but my {relation=colleague} would love the place. Can I transfer it to her?
  Can I give my number to my {relation=brother}? He says he'll just wear it and nobody will know but I'd rather do it properly
  I'd like to transfer my {distance=half marathon} entry to someone else please
  hello, its sold out and my {relation=friend} missed out, and im now away that weekend. how do we put my place in his name
  My {relation=wife} is going to take my place on {race_date} as she's fitter than me anyway. What do you need to change the name on the entry?
  Is it possible to pass an entry on to another runner? Someone at my club is after one
  name change on an entry / I'm handing it over to my {relation=daughter}, she's 19
  Hi there, I've sold my {event} place to a guy from a Facebook group, he's paid me already, and now I can't find where to do the transfer. He's getting twitchy. Ref {entry_reference}
  I started a transfer to my {relation=sister} last week but she never got the link. Can you do it from your end?
  What's the deadline for transferring a place to another person? I want my {relation=son} to have mine
  can my {relation=partner} run instead of me
  Good afternoon, I entered the {distance=10k} but have been called away for work. Rather than waste it I would like my {relation=neighbour} to have the entry.
  Bit of an odd one, I booked two places both in my own name. The second was meant for my {relation=husband}. Can one be transferred over to him?
  Hiya!! I need to swap the runner on my booking, my {relation=friend} {runner_name} is doing it now not me
  I'd rather my spot went to someone than sat empty. How does transferring to another runner work and does it cost anything?
  Please transfer entry {entry_reference} to my {relation=dad}. He's 71 and will still beat my time
  Our company team has had a dropout, i.e. me. A {relation=colleague} has volunteered to take over my {distance=10k} entry, can you reassign it
  want to give my place away to a mate

missing_pack: |
  Hi, my race pack still hasn't arrived and the {event} is on {race_date}. Everyone else in my club has had theirs for a week. Should I be worried?
  where is my race number
  I haven't received my bib or timing chip. The email said they were posted ten days ago. We do have a very unreliable postman but even so
  Hello / race is this weekend and nothing in the post / starting to panic a bit!!
  My husband's pack came on Tuesday but mine didn't, same address, entered at the same time. Can you check whether it was sent? Ref {entry_reference}
  I moved house in the spring and I've a horrible feeling my race pack has gone to the old flat. It's not turned up here anyway
  Good morning, could you tell me when the numbers for the {event} are being sent out? I have had nothing so far.
  Tracking says my pack was delivered and left in a safe place. I've checked the bins, the porch, next door, and behind the hedge. No pack. What do I do now
  still no race pack
  Hi there, I'm flying over on Friday for the {distance=marathon} and my number hasn't come. If it arrives after I leave I'm stuck. Is there a way to get another one?
  No sign of my bib for the {event}. Can I still run without it
  I entered quite late, about two weeks ago, and haven't had anything through the letterbox. Is the pack posted or do I have to collect it?
  hiya my race pack hasnt come yet, doing the {distance=10k} on {race_date}
  This is my first ever race so sorry if it's a daft question but aren't I supposed to have been sent a number by now? I've only had emails
  I paid extra for postage specifically so I wouldn't have to queue on the morning and the pack hasn't shown up. Not impressed
  Can you chase my race pack please, {entry_reference}, {event}
  Got a card from the sorting office saying there was something with insufficient postage, went down there and they'd already sent it back. I think it was my race number as I've not received it
  Hey, people are posting pics of their bibs on Instagram and I've got nothing. Has mine been dispatched?
  My pack for the {distance=half marathon} has not been delivered. I live in a block of flats and things do go walkabout from the lobby
  Evening. 4 days to go and no number, no chip, no anything. Please tell me I'm actually entered
  I think my race pack is lost in the post
  We've been away for a fortnight and I expected the envelope with my number to be on the mat when we got back but it isn't. The race is {race_date}. Help
  hi, when should i expect my bib to arrive? {event}
  Last year my pack came the Monday AFTER the race and it looks like it's happening again. Nothing has arrived.
  Sorry to bother you, I know you must be swamped, but I've not had my running number in the post and I wondered if it had been missed

wrong_result: |
  Hi, my result for the {event} is wrong. You've got me at {listed_time=2:14:07} but my watch says {watch_time=1:58:41}. It was my first time under two hours so I really care about this!
  I'm not in the results at all. I definitely finished, I've got the medal and the blisters. Bib {bib_number}
  results say DNF but i finished the {distance=marathon}?? crossed the line in about {watch_time=4:32}
  Good evening. My chip time and gun time are identical, which cannot be right as it took me a good four minutes to reach the start line. Could the result be corrected?
  My time's showing as {listed_time=24:10} for the {distance=10k} which would be a world record. Flattering but I think the chip has misread
  Hello / I think my wife and I wore each other's numbers / so our finish times are swapped and she's not happy. Can the results be fixed
  The official time you have for me is about 3 min slower than my Garmin. I know watches are a bit out but not that much. Number {bib_number}, {event}
  I need my {distance=marathon} time corrected urgently because I'm using it as a qualifier and entries close Friday. It's listed as {listed_time=3:21:55} and should be {watch_time=3:14:30}
  no finish time for me on the website
  Never got the text with my time and when I search my name in the results nothing comes up. Ran the {distance=half} on Sunday
  Hi there, there's a split for me at halfway and then nothing. I promise I didn't get the bus. Can someone look at why my finish wasn't recorded?
  I had a jacket on over my bib at the finish because of the rain and I think the mat didn't pick me up. No result showing. I make it {watch_time=56:20}
  My result is incorrect, who do I talk to
  You've put me 412th with {listed_time=1:09:33} but I finished side by side with my friend and she's got {watch_time=1:02:15}. There's even a photo of us holding hands on the line
  Hey, timing query for the {event}. Pretty sure my time is wrong, way slower than what I ran
  The provisional results had me second in my age group and now the final ones have a different time for me and I'm nowhere. What happened? Bib {bib_number}
  chip didnt work i think, got no time for the {distance=5k}
  I'd like to dispute my finishing time please. The clock over the line read {watch_time=47:02} as I went under it and the results page claims {listed_time=51:48}.
  Loved the {event}, brilliant marshals. Only thing is my time is missing from the results and I'd like it for my club's league table
  Can you check my chip time? It doesn't match Strava at all

change_shirt: |
  Hi, can I change my t-shirt size? I put {shirt_size=medium} but people say they come up tiny so I'd like a {new_shirt_size=large}
  ordered the wrong size top, need {new_shirt_size=small} not {shirt_size=XL}
  All this training means I've lost two stone and the {shirt_size=XXL} I picked in the autumn is going to be a tent. Could I have a {new_shirt_size=large} finisher's shirt instead?
  Hello, I'd like to amend the tee size on my {event} entry
  I didn't notice the shirts were unisex when I entered. Can you put me down for an {new_shirt_size=extra small} please
  is it too late to swap tshirt size
  The form defaulted to {shirt_size=XS} and I didn't spot it until the confirmation came. I am six foot three. Please change the shirt to {new_shirt_size=XL}
  Hiya / tiny thing / can I go up a size on my race t shirt? Ref {entry_reference}
  Last year's shirt was so tight I've never worn it, so I want to change this year's from {shirt_size=small} to {new_shirt_size=medium} before you order them
  Good morning, my entry shows a {shirt_size=large} T-shirt. I should prefer a {new_shirt_size=medium} if that can be arranged.
  need a different size finishers top for the {distance=half}
  I took over this place from a friend and it's still got her shirt size on it. Can I get it changed to {new_shirt_size=large}?
  Can't find where to edit my t-shirt size in my account, can you do it for me
  hey can u change my shirt to a {new_shirt_size=medium}
  Having seen the size chart I think I've chosen badly. Would you be able to switch my shirt for the {event} to a {new_shirt_size=small}?
  I want a bigger t-shirt than the one I selected

charged_twice: |
  I've been charged twice for the {event}. Two lots of {amount} on my statement, same day
  Hi, the payment page froze so I pressed the button again and now it's taken the money twice. Only got one confirmation email
  you took 2 payments from me
  Hello / just checked my bank and there are two identical charges from you / I only entered once
  Paid with {payment_method} and got an error saying it failed, so I tried again. Both have gone through. That's {amount} I need back before my rent goes out
  Good afternoon. My statement shows a duplicate payment to yourselves for one {distance=10k} entry. Kindly look into it.
  Why have I been billed two times for one race?? ref {entry_reference}
  I think I've double paid. My wifi dropped in the middle of checkout and I started over, and now my banking app has two payments of {amount}
  Hi there, my partner spotted that the entry fee came out of our joint account twice. I'd love to say I'm running it twice but no
  double charged for my entry, pls sort
  There's a second charge from you on my card that I didn't authorise. The first one is my {distance=half marathon} entry, fine, but then the same amount again a minute later
  I was told last week the extra payment was only pending and would drop off. It hasn't, I've now definitely paid twice
  Entered the {event} on my phone using {payment_method} and it's debited me two times
  Hiya, got two receipts for the same entry and it looks like both were paid. Can you send one back?
  money has come out twice for the same booking
  Your site has overcharged me, it's taken the {amount} fee and then taken it again

change_wave: |
  Hi, I've been put in the {wave=green wave} but I'm aiming for {target_time=1:45} now. Can I move up to a faster start?
  can i change start wave to be with my friend, shes in {new_wave=blue}
  I put down a wildly optimistic finish time when I entered and now I'm in the {wave=red wave} with all the whippets. Please move me further back before I get trampled
  Hello, I'd like to start in a later wave. The first train doesn't get in until 8:50 and my pen closes at 8:45
  How do I change my start pen for the {event}? I've got a lot quicker since I signed up
  I want to run with the {target_time=4 hour} pacer but they're in the {new_wave=yellow wave} and my number is {wave=purple}. Can it be changed
  wrong wave
  I typed my predicted time in as minutes instead of hours or something, anyway you've got me starting at the very front. I need a different wave!
  Hiya / me and my dad entered separately and got different start groups / can you put me in {new_wave=green} with him
  Last year I spent the first 3 miles weaving round walkers. I'd like an earlier wave this time please, expecting around {target_time=50 minutes} for the {distance=10k}
  Good morning, is it possible to be moved from the {wave=yellow} start to the {new_wave=blue} start? Entry {entry_reference}.
  Coming back from a layoff so I'll be much slower than I said. Should I switch to a slower wave?
  need to swap start pens for the {distance=half}
  Just ran a big PB and would like my starting wave updated to match

parking: |
  Hi, where do I park for the {event}?
  Is there parking near the start? We're driving up on the morning with two kids and a dog and I've heard the roads shut early
  do i need to book a car park space in advance or can i just turn up
  Hello, I can't make head or tail of the road closure map. I'm coming from {town}, which car park can I actually get to?
  How much is parking on race day and is it cash only
  My mum's coming to watch and has a blue badge. Is there any accessible parking close to the finish?
  Is there a park and ride for the {event} this year? Last time we sat in traffic for 50 minutes and I had to run to the start, which I felt was unfair extra mileage
  We'll be arriving from {town} in a minibus, twelve of us from the club. Where can we leave it?
  hiya whats the parking situation on sunday
  What time do the car parks open? I like to be stupidly early
  Good evening. The event guide mentions parking at the showground but not how far that is from the start line. Could you advise?
  If I park in town will I be able to get the car out again afterwards or will I be blocked in by the course
  Driving over from {town} for the {distance=marathon}, never been before. Any tips on where's best to leave the car?
  car parking info pls
  The website says the main car park is sold out. Is there anywhere else to park for the {event}?

cannot_log_in: |
  I can't log in to my account, it keeps saying {error=invalid email or password} and I know it's right
  Hi, I've asked for a password reset four times and the email never comes. Yes I've checked junk
  locked out of my account
  Hello / trying to sign in on my {device=iPhone} to see my entry / just get {error=something went wrong} every time
  The reset link you sent says {error=link has expired} even though I clicked it within about ten seconds
  Your site says {error=no account found} when I log in, but when I try to register it says the email is already in use. It can't be both!
  Good morning, I have forgotten my password and I am not very good with these things. My grandson set it up. Could someone help me get in?
  cant sign in on the app, worked fine last month
  Every time I put my details in on my {device=laptop} the login page just reloads. No message, nothing. I need to get in tonight
  I'm getting {error=too many attempts} and it won't let me try my password any more
  Hey, can't get into my runner account since you redid the website
  I think I signed up with Google originally but that button's gone and I have no password. How do I log in now?
  password not working

volunteer: |
  Hi, I'd like to volunteer at the {event}. I'm not running this year but I'd love to still be part of it
  Do you need any more marshals? I'm free all day on {race_date}
  hello, my partner's doing the {distance=marathon} and i'll be standing about for 5 hours anyway so i might as well help. how do i sign up as a volunteer
  I run a Scout group and we wondered about helping on a {role=water station}. There would be about 10 of us plus adults
  Is it true volunteers get a free entry for next year? If so put me down
  I'm recently retired and looking for things to do. Have you any need of helpers at your races? I can't stand for too long but I'm good with people
  can i help out on race day, maybe {role=handing out medals}
  Hi there, I helped on {role=bag drop} last year and had a great time. I'd like to volunteer again but haven't had the email
  My daughter needs volunteering hours for an award scheme, she's 16. Could we both help at the {event}?
  Who do I speak to about marshalling
  I've been on the receiving end of so many jelly babies that I feel it's time I gave something back. Are you looking for volunteers?
  Interested in joining the volunteer crew for the {event}, what jobs are there?

something_else: |
  I left a navy hoodie on the railings by the start, has anyone handed it in?
  Can I run with my dog if he's on a waist lead
  I own a coffee van and would like a pitch in the race village. Who deals with traders?
  I live on the route and one of your signs is still cable-tied to my gate three weeks later.
  Would I be allowed to do the whole thing dressed as a lighthouse? It's about seven feet tall
  I'm planning to propose at the finish line. Any chance the announcer could be in on it?
  hi i'm a journalism student, could i interview someone about how you measure a course
  Are the gels on the course vegan
  The ribbon came off my medal in the wash, don't ask. Do you sell spares?
