"""Words that the name parser and matcher know."""

import re


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


TITLES = word_set("dr prof professor mr mrs ms miss mx sir dame rev assoc asst")
DEGREES = word_set("phd md msc bsc mba mph dphil dsc edd jd rn dds dvm pe frs facs esq ms ma")
GENERATIONS = word_set("jr sr ii iii iv 2nd 3rd")
PARTICLES = word_set("van von der den de del della dela di da das dos du la ter ten vom zu zur im el al bin")

# With these, given names are short and close together: Jian and Jianwu are two people.
EAST_ASIAN = word_set("""
    wang li zhang liu chen yang huang zhao wu zhou xu sun ma zhu hu guo he gao lin luo zheng liang xie
    song tang han feng deng cao peng zeng xiao tian dong yuan pan yu jiang cai du ye cheng su wei lu ding
    ren shen yao cui zhong tan fan jin shi liao jia xia fu fang bai zou meng xiong qin qiu yin xue yan duan
    lei hou long tao gu mao hao gong shao wan qian dai mo kong xiang chang wen kang qi ji yi niu hong qiao
    zhuang zhan nie xing ni zhai lai ge pang lan shu qu lv bao ouyang guan miao chu liou hua mei ling ning
    lee kim park choi jung jeong cho yoon jang lim shin oh seo kwon hwang ahn yoo jeon ko moon bae baek nam
    chan wong cheung lau ng ho leung lam chow tsai hsu hsieh chiang chou kuo chung tseng chiu yeh chao teng
    nguyen tran le pham hoang phan vu vo dang bui do ngo
""")

# Short forms that are not simply the start of the name. The first word of a line stands for the rest.
_SHORT_FORMS = """
    alexander sasha sandy; andrew andy drew; anthony tony; antonio toni; catherine cathy kate katie katherine
    kathy kathryn kathleen; charles charlie chuck; daniel danny; david dave; deborah debbie; edward ted eddie
    ed; elizabeth liz beth betsy betty; francisco paco; frederick fred; henry hank harry; jacob jake;
    james jim jimmy jamie; jennifer jenny; john jack johnny; jose pepe; joseph joe; judith judy;
    kenneth kenny; lawrence larry; margaret maggie peggy meg; michael mike mick; mikhail misha;
    nicholas nick nicolas; patricia patty trish; rebecca becky; richard dick rick; robert bob bobby bert;
    ronald ronnie; stephen steve steven; susan sue susie; thomas tom tommy; victoria vicky;
    william bill billy liam; konstantinos kostas; ioannis yannis giannis; mohammad md mohamed mohammed
    muhammad; geoffrey jeff; zachary zack; gerald jerry; terence terry; vladimir vlado
"""
NICKNAMES = {word: line.split()[0] for line in _SHORT_FORMS.split(";") for word in line.split()}

# How common a name is comes from the records; these stand in where the records are few.
COMMONEST_SURNAMES = word_set("wang li zhang liu chen yang huang zhao wu zhou xu lee kim park lin nguyen")
COMMON_SURNAMES = word_set("""
    smith johnson williams brown jones miller davis wilson anderson taylor thomas moore martin jackson
    thompson white harris clark lewis robinson walker young allen king wright scott hill green adams nelson
    baker hall campbell mitchell carter roberts phillips evans turner parker edwards collins stewart morris
    murphy cook rogers morgan cooper peterson bailey reed kelly howard cox ward richardson watson brooks wood
    james bennett gray hughes price sanders myers ross foster powell jenkins perry russell sullivan bell
    butler fisher henderson gordon graham davies hamilton murray ryan obrien marshall cohen levy
    garcia rodriguez martinez hernandez lopez gonzalez perez sanchez ramirez torres flores rivera gomez diaz
    cruz morales fernandez ruiz moreno jimenez alvarez romero silva santos oliveira souza pereira costa
    ferreira rodrigues almeida lima carvalho gomes martins ribeiro alves
    muller schmidt schneider fischer weber meyer wagner becker schulz hoffmann koch richter klein wolf
    lang jensen nielsen hansen pedersen andersen larsen johansson andersson karlsson nilsson jansen
    bernard dubois rossi russo ferrari nowak novak ivanov petrov yilmaz kaya demir
    kumar singh sharma gupta patel shah das jain agarwal mishra reddy rao ghosh roy joshi verma yadav mehta
    banerjee chakraborty khan ali ahmed ahmad hassan hussain rahman islam ibrahim mohamed
    sato suzuki takahashi tanaka watanabe ito yamamoto nakamura kobayashi kato yoshida yamada sasaki
""")
COMMON_GIVEN_NAMES = word_set("""
    james john robert michael william david richard joseph thomas charles christopher daniel matthew anthony
    mark paul steven stephen andrew kenneth kevin brian george timothy edward jason jeffrey ryan eric peter
    jonathan scott benjamin alexander frank patrick martin simon philip keith alan ian chris mike steve bob
    mary patricia jennifer linda elizabeth barbara susan jessica sarah karen lisa laura anna maria emily
    jane anne ana julia jose juan carlos luis antonio francisco manuel pedro jean pierre marco andrea andreas
    stefan christian jan mohammad mohamed muhammad ahmed ali amit sanjay rahul ajay rakesh anil ashok
    hiroshi takashi satoshi
""")

_SYLLABLE = r"(?:[zcst]h|ts|tz|hs|[b-df-hj-np-tw-z])?[yw]?[aeiouv]{1,3}(?:ng|n|h|k)?"
_ONE_SYLLABLE = re.compile(_SYLLABLE)
_TWO_SYLLABLES = re.compile(f"(?:{_SYLLABLE}){{1,2}}")


def is_syllable(word: str) -> bool:
    return len(word) > 1 and _ONE_SYLLABLE.fullmatch(word) is not None


def is_romanized(word: str) -> bool:
    """Shaped like a Chinese or Korean given name."""
    return _TWO_SYLLABLES.fullmatch(word) is not None
