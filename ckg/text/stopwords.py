"""Words that say nothing about a subject."""

_ENGLISH = """
a about above across after again against all almost along already also although always am among an and
another any are around as at be because been before being below between beyond both but by can cannot
could did do does doing done down dr during each eg either else etc even ever every few for from further
had has have having he hence her here hers herself him himself his how however i ie if in into is it its
itself just less ll many may me might more moreover most much must my myself neither no nor not now of
off often on once only onto or other others otherwise our ours ourselves out over own per rather re same
several shall she should since so some still such than that the their theirs them themselves then there
thereby therefore these they this those though through throughout thus to too toward towards under until
up upon us ve very via was we well were what when where whereas whether which while who whom whose why
will with within without would yet you your yours yourself
"""
# The commonest function words of other languages, less those that mean something in English.
_OTHER = """
al au aux avec ce ces cette con dans das de dei del della dem den der des di du ein eine einer el en est
et het il ist la las le les leur los nous ont ou para pas plus por pour qu que qui se sont sur um una
und une von zu zum zur
"""

STOPWORDS = frozenset((_ENGLISH + _OTHER).split())
