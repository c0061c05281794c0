"""The turns of phrase that say what kind of question a sentence is."""

DOUBT = (
    r"\b(?:real(?:ly)?|legit\w*|washed|cooked|fluke?y?|mirage|luck\w*|unlucky|sustain\w*|regress\w*"
    r"|frauds?|fake|overrated"
    r"|who he is|shelled|too much|underrated"
    r"|keeps? (?:this|it|that) up|trust|believe|buy\w*|sell\w*|worr\w+|concern\w*|breakout"
    r"|broken|toast|finished"
    r"|slump\w*|actually|(?:this|that|any|how|so|still) (?:good|bad|elite|hot|cold)|elite|(?:an|the) ace"
    r"|true talent|declin\w+"
    r"|sucks?|stinks?|trash|bum|on fire|raking|small sample|a problem|(?:will|won'?t|can'?t|can|gonna) (?:it "
    r"|this )?last|hold up|contenders?|pretenders?|bounce back)\b"
    r"|^\W*(?:is|are|was|were)\b.{1,30}\b(?:good|bad|done|back)\b|\b(?:is|'s) (?:done|back)\W*$"
)
JUDGEMENT = (
    r"\b(?:(?:is|'s|was|are|been|looks?|looking|seems?|so|absolutely|just|still) (?:been )?(?:an? |the )?(?:\w+ )?"
    r"(?:hot|cold|good|great|bad|awful|terrible|horrible|horrendous|brutal|dreadful|garbage|ass|cheeks|mid|useless"
    r"|unplayable|unhittable|lights out|nasty|filthy|insane|unreal|amazing|incredible|locked in|lost|due|fine|fixed"
    r"|stud|beast|monster|machine|star|superstar|bust|liability|automatic out|black hole)"
    r"|(?:best|worst|top (?:[0-9]+|five|ten)) (?:\w+ )?(?:hitter|bat|player|pitcher|starter|closer|reliever|team)"
    r"|can'?t (?:hit|pitch|buy a hit|get (?:any|no)(?:one|body) out|throw strikes|miss)|forgot how to"
    r"|struggl\w+|scuffl\w+|mashing|dealing|heat(?:er|ing up)|cool(?:s|ed|ing)? (?:off|down)|tear|(?:hot|cold) streak"
    r"|(?:slow|hot|cold) start\w*|starts? slow|f[ae]ll(?:en|ing)? off|lost it|figur\w+ (?:it|something) out"
    r"|turn\w* (?:a|the) corner|turns? it around|come (?:back )?(?:down|around)|back (?:down )?to earth"
    r"|what'?s (?:wrong|up|going on) with|what happened to|send (?:him|\w+) down|dfa|bench him)\b"
)
"""An opinion. It is a question only beside a player's or a team's name."""
HABIT = r"\b(?:never|always|more than|less than|all the time|too (?:many|much|often)|lead\w*|no|way (?:up|down))\b"
"""With a stat, it is a claim about that stat."""
ALL_ROUND = r"\b(?:best|worst|top \w+) (?:hitter|bat|player)\b"
PART_OF_A_TEAM = r"\b(?:(?:bull)?pen|offen[cs]e|defen[cs]e|rotation|lineup|bats|manager|ump\w*|fans?)\b"
UNSUPPORTED = (
    r"\b(?:rbis?|steals?|stolen|saves|war|playoffs?|postseason|world series|division|mvp|cy young|traded?"
    r"|contract|injur\w+|il|glove|fielding|hair\w*|jersey|interview|song)\b"
)
OPENING = r"\b(?:open\w*|start\w*|beg[ia]n|so far|(?:this|the) (?:season|year)|out of the gate)\b"
LATELY = (
    r"\b(?:late(?:ly)?|recent(?:ly)?|right now|rn|slump|tonight|today|yesterday|last night|weekend|series"
    r"|stretch|streak|skid|went|homestand|trip)\b"
)
PAIRED = r"\b(?:or|vs|v|versus|better|worse|than|over|compare\w*|against|off|facing|faces?|owns?|matchup)\b|>"
SHOPPING = r"\$|\b(?:sale|store|bucks|dollars|deal|price|tickets?|beers?|hats?|dogs?|pay|paid|buy|bought)\b"
WHO = r"\b(?:who|what|whos|which|any|hottest|coldest|best)\b"
HOT, COLD = (
    r"\b(?:hot|hottest|raking|on fire|heater|mashing)\b(?! dog)",
    r"\b(?:cold|coldest|slump\w*|slow starts?|struggling)\b",
)
LIVE = (
    r"\bwho(?:'?s| is| do we have| we got)? (?:up|due up|batting|hitting|pitching|at bat|at the plate|on deck"
    r"|on the mound|coming up)\b|\b(?:happening|going on) in\b"
)
OURS = rf"\b(?:we|us|our (?:team|guys|boys)|this team)\b|(?:{LIVE})(?:\W| (?:next|now|today|tonight))*$"
"""With no team named, these are about the host's."""
US_JUDGED = (
    r"\b(?:(?:are|were) we|we(?:'re| are| were| look|(?= s[ut]))|(?:our|this) team(?:'s| is)?) (?:\w+ ){0,2}"
    r"(?:good|bad|great|awful|terrible|real|legit|cooked|done|frauds?|contenders?|lucky|unlucky|back|sucks?|stinks?)\b"
)
