export const sequelEvents = {
  "sir_saucepan": {
    "name": "Dame Saucepan Rides Again",
    "description": "She is six and a half now, and has challenged a dark knight. He has accepted.",
    "recalls": {
      "arm": "The girl with the saucepan is still dragging the gear you gave her.",
      "teach": "The girl with the saucepan has practised your swing every day.",
      "yield": "The girl with the saucepan has been undefeated since you surrendered."
    },
    "choices": {
      "return": "Ask how the gear is holding up",
      "lesson": "Stand back and watch",
      "confess": "Tell him how she beat you",
      "champion": "Beg to be her champion",
      "supper": "Fetch her mother"
    },
    "outcomes": {
      "return": "She has traded up, twice. She drops the spare on his foot and lets you keep it.",
      "lesson": "Left shin, right shin. She has improved it. You take notes.",
      "confess": "You show him the bruises, adding some. He remembers an appointment.",
      "won": "“I had softened him up,” she says, and knights you with a ladle.",
      "lost": "You wake to find that she has finished him off, and lent you a hat.",
      "supper": "Everyone is sent to wash their hands, the dark knight first."
    }
  },
  "goblin_casino": {
    "name": "The Totally Fair Palace",
    "description": "He has a tent now, and a wheel, and a vault. The cousins are in uniform.",
    "recalls": {
      "small": "The goblin with the cups has framed your little bet: his first customer.",
      "big": "The goblin with the cups has built all this on your one big bet.",
      "shake": "The goblin you held upside down has your faces on a poster."
    },
    "choices": {
      "dividend": "Claim to be investors",
      "apologise": "Let him have his turn",
      "wheel": "Spin the wheel",
      "vault": "Visit the vault before the guard changes"
    },
    "outcomes": {
      "dividend": "He has never heard of dividends, and is too proud to say so.",
      "apologise": "It takes eleven cousins. Your back has never felt better.",
      "jackpot": "The cousin inside the wheel has fallen asleep.",
      "pea": "It stops on Jackpot, coughs, and goes on one more.",
      "won": "Gold, a prize, and every pea he ever palmed.",
      "lost": "You put your eye to the keyhole. So that is what the peas are for."
    }
  },
  "final_demand": {
    "name": "The Only Two Certainties",
    "description": "He has brought a colleague from another department. They share an office.",
    "recalls": {
      "pay": "The tax collector has not stopped talking about the day you paid.",
      "argue": "The tax collector is back: everyone claims monsters as expenses now.",
      "flee": "The tax collector has followed the bits of your wagon all the way from the ditch."
    },
    "choices": {
      "award": "Accept Taxpayer of the Year",
      "precedent": "Ask for a commission",
      "settle": "Settle everything",
      "appeal": "Appeal, by combat",
      "defer": "Take a rebate against next year"
    },
    "outcomes": {
      "award": "You were the only entry. The prize was seized from the runner-up.",
      "upheld": "There is a form for it. He hates that there is a form for it.",
      "overturned": "Your equipment is reclassified as a benefit in kind.",
      "settle": "He stamps you Paid in Full, and returns the bits. Even the curses respect it.",
      "won": "Death is postponed. Taxes are merely adjourned.",
      "lost": "The colleague only looks at you, and makes a note of the date.",
      "defer": "“You expect a next year?” The colleague checks his list, and says nothing."
    }
  },
  "the_unveiling": {
    "name": "The Unveiling",
    "description": "It is on tour, and it has a head at last. The head is the pigeon’s.",
    "recalls": {
      "pose": "Here is the statue that you posed for, on one leg.",
      "bronze": "Here is the statue whose spare bronze you bought. They ran short.",
      "shares": "Here is the statue, and with it all your shareholders."
    },
    "choices": {
      "autographs": "Stand beside it, on one leg",
      "offcuts": "Ask what became of your head",
      "cash": "Sell out quietly",
      "speech": "Give the speech anyway",
      "chisel": "Climb up with a chisel"
    },
    "outcomes": {
      "autographs": "“It’s the body!” The crowd goes wild.",
      "offcuts": "It is propping a door. It makes a fine bumper.",
      "soared": "You get out at the top, an hour before anyone sees the map.",
      "pigeons": "The pigeon already holds a controlling interest.",
      "speech": "Four hours in praise of a pigeon. Nothing will ever frighten you again.",
      "chisel": "The model is present, and objects. You come down with the statue’s accessories."
    }
  },
  "egg_mother": {
    "name": "About an Egg",
    "description": "A bird made of fire lands in the road. She would like a word.",
    "recalls": {
      "keep": "The chick that you hatched has been cheeping at the sky all day.",
      "omelette": "It was a very good omelette, and you still smell of it.",
      "nest": "Somebody has read the note that you left in the nest."
    },
    "choices": {
      "reunite": "Hand the chick back",
      "deny": "“What egg?”",
      "godparent": "Agree to be a godparent",
      "stand": "Have it out with her",
      "invoice": "Charge her for your trouble"
    },
    "outcomes": {
      "reunite": "The wagon takes it hardest. It creaks all night.",
      "believed": "She counts again, and apologises. You have never felt worse.",
      "burp": "It is going well until somebody burps a small flame.",
      "godparent": "You promise to keep it away from water. You start counting heads at meals.",
      "won": "She bursts into ashes, gets up, and concedes the point.",
      "lost": "She has a word. The word is about forty feet long.",
      "paid": "She pays in coins, still molten. It is the principle.",
      "singed": "She burns the invoice. You are holding it."
    }
  },
  "well_collects": {
    "name": "Later",
    "description": "The well is standing in the road. You had not known that it had legs.",
    "recalls": {
      "wealth": "You wished for riches, with nothing to pay that day. This is another day.",
      "might": "You wished for might, with nothing to pay that day. This is another day.",
      "well": "You wished a well well, and all its wishes come true."
    },
    "choices": {
      "repay": "Pay it off",
      "haul": "Carry it home",
      "postcard": "Ask how it has been",
      "refinance": "Make another wish",
      "lid": "Put a lid on it"
    },
    "outcomes": {
      "repay": "It is a long time before you hear the splash.",
      "haul": "It is sixty feet deep, and you feel every one. The contract is torn up.",
      "postcard": "It has left finance and seen the sea. It has brought you something.",
      "refinance": "“Our favourite kind of customer.” It takes your grip as security.",
      "muffled": "You keep the bucket, and what is in it. The terms go on, faintly.",
      "geyser": "The lid comes down a minute later, on the wagon."
    }
  }
};
