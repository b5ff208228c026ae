"""Words that the name parser and matcher know."""


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


TITLES = _set("dr prof professor mr mrs ms miss mx sir dame rev assoc asst")
DEGREES = _set("phd md msc bsc mba mph dphil dsc edd jd rn dds dvm pe frs facs esq ms ma")
GENERATIONS = _set("jr sr ii iii iv 2nd 3rd")
PARTICLES = _set("van von der den de del della dela di da das dos du la ter ten vom zu zur el al bin")

# With these, given names are short and close together: Jian and Jianwu are two people.
EAST_ASIAN = _set("""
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
    ronald ronnie; stephen steve steven; susan sue susie; theodore ted; thomas tom tommy; victoria vicky;
    william bill billy liam; konstantinos kostas; ioannis yannis giannis; mohammad md mohamed mohammed
    muhammad; geoffrey jeff; zachary zack; gerald jerry; terence terry; vladimir vlado
"""
NICKNAMES = {word: line.split()[0] for line in _SHORT_FORMS.split(";") for word in line.split()}
