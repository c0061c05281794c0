"""The turns of phrase that say what kind of question a sentence is."""

from trueavg.commands.ask.clues import GAP
from trueavg.commands.ask.mentions import HIM
from trueavg.lookup.dates import MONTH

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
    r"|^\W*(?:is|are|was|were)\b.{1,30}\b(?:good|bad|done|back)\b"
    r"|\b(?:is|are|'s) (?:so )?(?:done\b(?! (?:with|for the))|back\W*$)"
)
JUDGEMENT = (
    r"\b(?:(?:is|'s|was|are|been|looks?|looking|seems?|so|absolutely|just|still) (?:been )?(?:an? |the )?(?:\w+ )?"
    r"(?:hot|cold|good|great|bad|awful|terrible|horrible|horrendous|brutal|dreadful|garbage|ass|cheeks|mid|useless"
    r"|unplayable|unhittable|lights out|nasty|filthy|insane|unreal|amazing|incredible|locked in|lost|due|fine|fixed"
    r"|stud|beast|monster|machine|star|superstar|bust|liability|automatic out|black hole)"
    r"|(?:best|worst|top (?:[0-9]+|five|ten)) (?:\w+ )?(?:hitter|bat|player|pitcher|starter|closer|reliever|team)"
    r"|can(?:no|'?)t (?:hit|pitch|buy a hit|get (?:any|no)(?:one|body) out|throw strikes|miss)|forgot how to"
    r"|struggl\w+|scuffl\w+|mashing|dealing|heat(?:er|ing up)|cool(?:s|ed|ing)? (?:off|down)|tear|(?:hot|cold) streak"
    r"|(?:slow|hot|cold) start\w*|starts? slow|f[ae]ll(?:en|ing)? off|lost it|figur\w+ (?:it|something) out"
    r"|turn\w* (?:a|the) corner|turns? it around|come (?:back )?(?:down|around)|back (?:down )?to earth"
    r"|what'?s (?:wrong|up|going on) with|what happened to|send (?:him|\w+) down|dfa|bench him)\b"
)
"""An opinion. It is a question only beside a player's or a team's name."""
HABIT = r"\b(?:never|always|more than|less than|all the time|too (?:many|much|often)|lead\w*|no|way (?:up|down))\b"
"""With a stat, it is a claim about that stat."""
ALL_ROUND = (
    r"\b(?:best|worst|top \w+) (?:hitter|bat|player|catcher|shortstop|ss|\w+ baseman|\w*fielder|dh)\b"
    r"|\bmvp\b|\bbetter (?:hitter|bat|player|than)\b"
)
SAID_OF_HIM = (
    rf"{HIM} (?:\w+ly |just |still )?(?:(?:is|was|does|could|wo|ca|ai)(?:n'?t)?|has(?:n'?t|(?! an? [a-z]))"
    rf"|cannot|looks?|seems?|always|never"
    rf"|keeps|gives|might be|will be|gonna be|'s (?:been|so|an?|the|not|just|gonna|\w+ing)|(?:'s )?{GAP})(?!\S)"
    rf"|^is {HIM} \w"
)
"""The sentence says or asks what he is or does. That is a claim, unless it is NEWS."""
NEWS = (
    r"\b(?:(?:is|'s) (?:up|out|in|on|at|here|there|safe|ok(?:ay)?|hurt|sitting|playing|starting|pitching|catching"
    r"|batting|leading off|coming|warming|going to the|back (?:in|on|from|to\w+))(?! (?:fire|pace|an?|there))"
    r"|lineup|day off|scratched|il|injur\w+|surgery|ejected|suspended|traded?|sign\w+|contract|free agent|birthday"
    r"|jersey|bobblehead|song|hair\w*|\w*stache|interview|wife|dad|kids?|favou?rite"
    r"|nice|funny|hilarious|handsome|cute)\b"
)
UNJUDGED = {
    "RBI": r"rbis?|ribbies",
    "steals": r"steal(?:s|ing)|stolen|bags",
    "saves": r"saves",
    "WAR": r"[bf]?war",
    "fielding": r"glove|fielding|defen[cs]e|defender|framing",
    "the playoffs": r"playoffs?|postseason|october|world series|division|wild ?card",
    "awards": r"win (?:the )?(?:mvp|cy(?: young)?|roy)",
    "close games on their own": r"(?:one|1)[- ]run games?|close games|extra innings|in extras",
    "day or night games on their own": r"(?:day|night) games",
    "run support": r"run support|(?:never|don'?t|can'?t) score for",
    "a team's hitting or pitching alone": r"(?:bull)?pen|offen[cs]e|rotation|(?:our|this|these) (?:lineup|bats)",
}
"""What fans make claims about and we have no model for."""
NARROWER = (
    r"\b(?:since (?:the|he|his|we|being|coming|that)(?: \w+){1,2}|(?:with )?(?:runners|men|guys) on(?: base)?"
    r"|bases loaded|(?:second|third|2nd|3rd) time (?:through|thru)|with (?:two|2) (?:strikes|outs?)"
    rf"|(?:high|low) leverage|in the (?:first|1st|ninth|9th)|late in games|(?:in|until|every) (?:{MONTH})"
    r"|(?:this|the) (?:series|homestand|trip)|low and away|won [0-9]+ (?:of|out of) [0-9]+|[0-9]+ (?:straight|in a row)"
    r"|at (?:wrigley|fenway|coors|citi|camden|petco|oracle|busch|target|pnc|comerica|kauffman|t-?mobile|\w+ stadium)"
    r"|(?:against|vs|on) (?:the )?(?:fastball|slider|curve|changeup|breaking|offspeed|velo)\w*)\b"
)
"""A part of a season that we can't pick out."""
RECENTLY = r"\b(?:lately|recently|of late|(?:heating|cooling) (?:up|off|down))\b"
OPPONENT = (
    r"\b(?:vs|against|versus|owns?|kills|destroys|torches|(?:never|can(?:no|'?)t) beat|(?:his|our|their) number)\b"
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
