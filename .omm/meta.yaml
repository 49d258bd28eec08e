omm_format: 2

written:
  overall-architecture/agent-client/sources by outline:
    - lidvudzb
    - borjfgww
  overall-architecture/agent-client/title by outline:
    - zepkkjmv
  overall-architecture/agent-client/uses by outline:
    - ltmuqqnr
  overall-architecture/checks/sources by outline:
    - ngpxvtyv
    - tiqalrha
    - myziqvuy
  overall-architecture/checks/title by outline:
    - usxrlwoi
  overall-architecture/checks/uses by outline:
    - mydwpitn
    - zojkvsvt
    - csmjadws
    - qovizmit
    - noidislp
    - qhbsbakx
    - ltmuqqnr
    - mtqpboii
  overall-architecture/cli/sources by outline:
    - wmnaphci
    - xsepgvyi
    - xvghfpch
  overall-architecture/cli/title by outline:
    - ipxtisvk
  overall-architecture/cli/uses by outline:
    - qwtkqfcx
    - dfctbayp
    - wmczfbrv
    - mydwpitn
    - zojkvsvt
    - csmjadws
    - qovizmit
    - ntyfsfpi
    - noidislp
    - qhbsbakx
    - itoqomqe
    - ltmuqqnr
    - mtqpboii
    - sawdaniy
  overall-architecture/diff/behaviour/sources by outline:
    - tnhruqxt
    - andybkfh
  overall-architecture/diff/behaviour/title by outline:
    - uuwpwqym
  overall-architecture/diff/behaviour/uses by outline:
    - fqhtyosd
    - btwajazw
  overall-architecture/diff/changes/sources by outline:
    - acdpfqha
  overall-architecture/diff/changes/title by outline:
    - xknqdfkq
  overall-architecture/diff/changes/uses by outline:
    - adfeoero
  overall-architecture/diff/comparison/sources by outline:
    - fruaddly
    - ljgzngov
  overall-architecture/diff/comparison/title by outline:
    - rhfcovmi
  overall-architecture/diff/comparison/uses by outline:
    - qzewgcnd
    - fqhtyosd
    - nfoeuypa
  overall-architecture/diff/sides/sources by outline:
    - krrdiezi
  overall-architecture/diff/sides/title by outline:
    - beycnrxd
  overall-architecture/diff/sides/uses by outline:
    - btwajazw
  overall-architecture/diff/sources by outline:
    - fruaddly
    - ljgzngov
  overall-architecture/diff/title by outline:
    - esrircmh
  overall-architecture/diff/uses by outline:
    - mydwpitn
    - zojkvsvt
    - csmjadws
    - qovizmit
    - noidislp
    - qhbsbakx
    - ltmuqqnr
    - mtqpboii
  overall-architecture/evidence/sources by outline:
    - plmihnnc
    - esunnjzh
  overall-architecture/evidence/title by outline:
    - iyjeyzgx
  overall-architecture/evidence/uses by outline:
    - zojkvsvt
    - csmjadws
    - qovizmit
    - noidislp
    - qhbsbakx
    - ltmuqqnr
    - mtqpboii
  overall-architecture/file-source/sources by outline:
    - nnjtkqkh
    - jkukqssz
  overall-architecture/file-source/title by outline:
    - bbhuopvp
  overall-architecture/file-source/uses by outline:
    - ltmuqqnr
  overall-architecture/indexer/fact-builder/sources by outline:
    - xaqehkco
    - ztjiuppb
  overall-architecture/indexer/fact-builder/title by outline:
    - lzxynxqw
  overall-architecture/indexer/fact-builder/uses by outline:
    - pgznfqvb
    - uxzmsinz
  overall-architecture/indexer/fact-cache/sources by outline:
    - vwpbsahb
    - vneavkka
    - ronvxtas
  overall-architecture/indexer/fact-cache/title by outline:
    - kfezfvcb
  overall-architecture/indexer/fact-cache/uses by outline:
    - pgznfqvb
    - xrotkndo
  overall-architecture/indexer/facts/sources by outline:
    - tbtxmqak
    - uyvarrss
  overall-architecture/indexer/facts/title by outline:
    - ifjjgtnn
  overall-architecture/indexer/facts/uses by outline:
    - adfeoero
  overall-architecture/indexer/index-builder/sources by outline:
    - jswdegfq
    - rxjfbhnz
  overall-architecture/indexer/index-builder/title by outline:
    - raxdkvnu
  overall-architecture/indexer/index-builder/uses by outline:
    - ihbxepgg
    - kfzogijm
    - pgznfqvb
    - uxzmsinz
    - nalijkbi
  overall-architecture/indexer/languages/sources by outline:
    - nnkggpxt
    - hggmhqxh
  overall-architecture/indexer/languages/title by outline:
    - hxvgkexl
  overall-architecture/indexer/languages/uses by outline:
    - ihbxepgg
    - pgznfqvb
    - nalijkbi
  overall-architecture/indexer/linker/sources by outline:
    - odzwneij
    - vmkarqhj
  overall-architecture/indexer/linker/title by outline:
    - qrryispx
  overall-architecture/indexer/linker/uses by outline:
    - pgznfqvb
  overall-architecture/indexer/sources by outline:
    - tbtxmqak
    - jswdegfq
    - rxjfbhnz
    - nnkggpxt
    - odzwneij
  overall-architecture/indexer/title by outline:
    - nzossahe
  overall-architecture/indexer/uses by outline:
    - zojkvsvt
    - ltmuqqnr
  overall-architecture/map-store/sources by outline:
    - mamdodme
    - xkqckwhc
  overall-architecture/map-store/title by outline:
    - vzytkyys
  overall-architecture/map-store/uses by outline:
    - qhbsbakx
    - ltmuqqnr
  overall-architecture/mcp-server/sources by outline:
    - zrrbonfr
    - bjoupuvd
  overall-architecture/mcp-server/title by outline:
    - ojskcpiv
  overall-architecture/mcp-server/uses by outline:
    - wmczfbrv
    - mydwpitn
    - qovizmit
    - noidislp
    - itoqomqe
    - ltmuqqnr
  overall-architecture/model/title by outline:
    - plufepet
  overall-architecture/queries/sources by outline:
    - yscjncyd
    - egzuoacd
    - qbqchcxn
    - lzldchzj
  overall-architecture/queries/title by outline:
    - iahruisl
  overall-architecture/queries/uses by outline:
    - mydwpitn
    - csmjadws
    - qovizmit
    - qhbsbakx
    - ltmuqqnr
    - mtqpboii
  overall-architecture/rendering/sources by outline:
    - txkuyclj
    - clulfhbw
    - pwjeoead
  overall-architecture/rendering/title by outline:
    - tccfvqsj
  overall-architecture/rendering/uses by outline:
    - mydwpitn
    - qovizmit
    - noidislp
    - ltmuqqnr
  overall-architecture/scan/agent-loop/sources by outline:
    - xonsrqxe
    - lfzkqqcx
    - wccenmyd
    - xxqtqeew
  overall-architecture/scan/agent-loop/title by outline:
    - rgayrrhz
  overall-architecture/scan/agent-loop/uses by outline:
    - pisldnis
    - cfcscpmu
    - kjbigihj
    - ythcbfjh
    - mhdqgqbu
    - jegclumn
  overall-architecture/scan/answer-check/sources by outline:
    - smouxzfv
    - geblteyg
  overall-architecture/scan/answer-check/title by outline:
    - tlifsaza
  overall-architecture/scan/answer-check/uses by outline:
    - xghvxvim
    - ythcbfjh
  overall-architecture/scan/brief/sources by outline:
    - suzbinhh
    - acsmhtwd
  overall-architecture/scan/brief/title by outline:
    - yvoxcrtt
  overall-architecture/scan/brief/uses by outline:
    - pisldnis
    - ythcbfjh
  overall-architecture/scan/other-code/sources by outline:
    - ksccggbw
    - dipnzpmk
    - ahnoynvg
    - hobddlxa
    - sxjhbmcs
    - voyzdkrn
  overall-architecture/scan/other-code/title by outline:
    - lapiwuxo
  overall-architecture/scan/other-code/uses by outline:
    - tmncuegn
    - pisldnis
    - cfcscpmu
    - xghvxvim
    - ythcbfjh
    - jegclumn
  overall-architecture/scan/outline/sources by outline:
    - urozcpeo
    - tprexfis
  overall-architecture/scan/outline/title by outline:
    - przexzug
  overall-architecture/scan/outline/uses by outline:
    - adfeoero
  overall-architecture/scan/reconcile/sources by outline:
    - oowauhat
    - gyqksjth
  overall-architecture/scan/reconcile/title by outline:
    - gaxknpvz
  overall-architecture/scan/reconcile/uses by outline:
    - xghvxvim
  overall-architecture/scan/regroup/sources by outline:
    - xgohlswt
    - fjkjwpju
    - qinbhopc
  overall-architecture/scan/regroup/title by outline:
    - hakrfvtm
  overall-architecture/scan/regroup/uses by outline:
    - pisldnis
    - kjbigihj
    - xghvxvim
    - ythcbfjh
    - jegclumn
  overall-architecture/scan/session/sources by outline:
    - cxluhknr
    - zgysctrw
    - ulqfdzwb
    - xtikaazo
    - aqlphraw
  overall-architecture/scan/session/title by outline:
    - udixzeyj
  overall-architecture/scan/session/uses by outline:
    - tmncuegn
    - pisldnis
    - cfcscpmu
    - kjbigihj
    - xghvxvim
    - ythcbfjh
    - mhdqgqbu
  overall-architecture/scan/sources by outline:
    - onyvbyjq
    - aqlphraw
  overall-architecture/scan/title by outline:
    - xjknquxu
  overall-architecture/scan/uses by outline:
    - qwtkqfcx
    - mydwpitn
    - zojkvsvt
    - csmjadws
    - qovizmit
    - noidislp
    - qhbsbakx
    - ltmuqqnr
    - mtqpboii
  overall-architecture/support/sources by outline:
    - lzdpwtji
    - rwrocxgr
    - mrapglxh
    - dnbynsww
    - mqxfkkve
    - ascpmmzz
    - dkzobgcc
    - fknzdzen
    - alcfufnb
    - btdagwak
    - qhzpiuul
  overall-architecture/support/title by outline:
    - tpllvfqj
  overall-architecture/support/uses by outline:
    - qwtkqfcx
    - csmjadws
  overall-architecture/system-facts/sources by outline:
    - wjwpnwfm
    - epaunqdw
  overall-architecture/system-facts/title by outline:
    - dktxvzbt
  overall-architecture/system-facts/uses by outline:
    - csmjadws
    - noidislp
    - ltmuqqnr
  overall-architecture/viewer/sources by outline:
    - qyudgtod
    - ylcyropk
  overall-architecture/viewer/title by outline:
    - dcibupyu
  overall-architecture/viewer/uses by outline:
    - wmczfbrv
    - mydwpitn
    - zojkvsvt
    - csmjadws
    - qovizmit
    - noidislp
    - qhbsbakx
    - ltmuqqnr
    - mtqpboii
  readme by outline:
    - ihvponfc
    - adfeoero
    - uefhkqkw
    - adfeoero
    - dhaifish
    - adfeoero
    - tvltwxyc
    - adfeoero
    - qwesamjh
    - ifidpjkq
    - zsggvmtr
    - ydlmilmr
    - xduoveet
    - rjjfzpyf
    - srqhcqsc
    - iqvqzaxz
    - tqqgvcdb
    - mmqqjbvs
    - ehmowzel
    - iiidobqa
    - tgyjqxct
    - utsvgkpt
    - junmgayz
    - adfeoero
    - paisoijm
    - xupxmtkx
    - znolzyox
    - wzlwjfnt
    - dpoxghyl
    - ltpugszx
    - ovbuyaab
    - rfeyqbam
    - sdhcdqyh
    - fdatislk
    - xdksxenk
    - gtjspeqp
    - dcpmhjdj
    - dowkzxme
    - wnrvqmky
    - nbdmfdkf
    - adfeoero
    - mgrftvgg
    - hxoatskw
    - tdyfhwsk
    - adfeoero
    - gbgaoqxt
    - yujifwlf
    - gastbelh
    - milnaxyy
    - iotnmkdd
    - adfeoero
    - rbdjltit
    - adfeoero
    - zfastiwc
    - dnzhgxjg
    - iirewwfx
    - bvxdauty
    - ufbfybtm
    - adfeoero
    - xuepbyxj
    - adfeoero
    - teseohwl
    - gxgazjyj
    - mshmkhhv
    - haiwdahw
    - pvkxxsdt
    - adfeoero
    - vujmhbjh
    - adfeoero
    - zsavawie
    - uhgwasyv
    - engbpgjd
    - pidzapee
    - adfeoero
    - wreeznoj
    - adfeoero
    - laszcnin
    - cxgsmtts
    - flyaiodd
    - xxzitaak
    - pogilwmp
    - adfeoero
    - chcnxphy
    - adfeoero
    - jkavwmtt
    - ktkubpez
    - kgirfynb
    - izgpmmoc
    - adfeoero
    - zboarsgf
    - adfeoero
    - dtmcugdh
    - adfeoero
    - iisiuvqw
    - adfeoero
    - qvvfrrem
    - adfeoero
    - jwtwtbtc
    - adfeoero
    - mrqnpfth
    - adfeoero
    - hysheput
    - adfeoero
    - mvetiift
    - adfeoero
    - caowowyk
    - adfeoero
    - oxjvsvhp
    - adfeoero
    - uwgwarme
    - adfeoero
    - spbsyslq
    - adfeoero
    - noplybjr
    - adfeoero
    - wjxnjcmb
    - adfeoero
    - ckfhogcv
    - adfeoero
    - otfcenko
    - adfeoero
    - orgkahdz
    - adfeoero
    - cypxebrm
    - adfeoero
    - tossojip
    - adfeoero
    - iqsvpdvn
    - adfeoero
    - qfzoystf
    - adfeoero
    - kubtmgyk
    - adfeoero
    - yinzmbon
    - adfeoero
    - rvuekphl
    - adfeoero
    - pdjruzpb
    - adfeoero
    - jbswwvww
    - adfeoero
    - ktlmjwui
    - adfeoero
    - siayaosx
    - adfeoero
    - lmsghkny
    - adfeoero
    - bbinrcbs
    - adfeoero
    - dysiltct
    - hmqxikes
    - haorrvuc
    - adfeoero
    - jhhvfili
    - adfeoero
    - qwesamjh
    - vuwbmjrt
    - dkqwvrby
    - ysevobnj
    - fuxhezcs
    - nhzihccm
    - qgmotcau
    - bwwgkqre
    - iozecixg
    - fzhslbmq
    - qgmotcau
    - dmjvhftf
    - ylhitgau
    - bxmytbci
    - qgmotcau
    - rvqqrofj
    - gdjpyouc
    - pizvtucp
    - meczxpub
    - qgmotcau
    - qwzssyoh
    - bvyllbvl
    - miavihql
    - jsexcwfe
    - qgmotcau
    - vwwkvtnn
    - tyensotu
    - iotnmkdd
    - adfeoero
    - kpgciwfw
    - adfeoero
    - hbfjgotb
    - adfeoero
    - muobfwhd
    - adfeoero
    - qwesamjh
    - tzcefmqj
    - ylqsxkai
    - hinuwfez
    - esowvhyg
    - qetyyjam
    - iolougtt
    - ojuwqdjq
    - rllnevep
    - ypamrphh
    - ibvhkmcu
    - ypqptcyj
    - bttzwxuj
    - ebjrxuki
    - rndsfgan
    - lvrgxqwa
    - pytinizp
    - lspldbel
    - ebjrxuki
    - lgbhqrsq
    - npvhtxgl
    - ainnqtmn
    - ebjrxuki
    - smphkuxt
    - xwhublrm
    - bsaresbd
    - iswlogdk
    - xgffcwhy
    - ebjrxuki
    - cusjcjqy
    - iotnmkdd
    - adfeoero
    - gohnpvnz
    - adfeoero
    - bwmwvpjr
    - adfeoero
    - bgjjsdhb
    - adfeoero
    - qwesamjh
    - tzcefmqj
    - asiwqyiy
    - ixmwyfsl
    - aeyjbzid
    - hgcdiena
    - pjpfeujq
    - mhhshxxy
    - uzgldgku
    - ppudqfac
    - hufafupf
    - vzdfcfly
    - qlniczhz
    - ybnesmwt
    - nmicopdk
    - afcudrtf
    - ybnesmwt
    - ykzsfevu
    - tankztds
    - tgmobftn
    - yzzkftzi
    - rhytdxer
    - eyhyorsd
    - rbsxjwhg
    - kabsxjnv
    - kojhwngx
    - qbpzrzmq
    - ybnesmwt
    - ebjrxuki
    - ebvsdrdu
    - fxdluqwc
    - ozihcwox
    - iotnmkdd
    - adfeoero
    - bhbgszqv
    - adfeoero
    - zkvqmdlb
    - adfeoero
    - ktqrzswb
    - adfeoero
    - qwesamjh
    - tzcefmqj
    - rvxywlde
    - bxadjxrb
    - lzdvxxqd
    - pjpfeujq
    - rrewnfyd
    - uockrhzl
    - rdgrkjbb
    - fufetjhb
    - vpdthxcn
    - rxgmohaw
    - ebjrxuki
    - xejobltw
    - llxdtxwz
    - rgucomia
    - ydkmymdx
    - zrzcwafh
    - mgqlfinb
    - ehlpeput
    - qlvfyqok
    - ojuxtbng
    - mnapiblq
    - legwhibt
    - fgkeymsm
    - ejbnrnwz
    - mnapiblq
    - xjzvfbbk
    - ybnesmwt
    - ebjrxuki
    - nryjhaey
    - hlebohxc
    - gyhsbjvv
    - cdkxwhxg
    - iotnmkdd
    - adfeoero
    - jyxmgwfs
    - adfeoero
    - cbsumdkb
    - adfeoero
    - gdablzca
    - adfeoero
    - uxnlynta
    - adfeoero
    - qwesamjh
    - ifidpjkq
    - sepetxma
    - iopfrbyd
    - ibccmalh
    - iigdmxtb
    - tqqgvcdb
    - adfeoero
    - qthnniba
    - pjbnqwmu
    - opkisxka
    - ugsuefid
    - txalwsfm
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - dkipltig
    - iotnmkdd
    - adfeoero
    - iisiuvqw
    - adfeoero
    - fgkoxrwe
    - adfeoero
    - pmnssmyl
    - adfeoero
    - frzqimwy
    - adfeoero
    - ynhiuizp
    - adfeoero
    - xruvnvna
    - adfeoero
    - blekzeoc
    - adfeoero
    - siemgare
    - adfeoero
    - phyjpbnn
    - adfeoero
    - lyvgyhts
    - adfeoero
    - urelznum
    - adfeoero
    - ocgfdvtw
    - adfeoero
    - ryqciznk
    - adfeoero
    - qwesamjh
    - ifidpjkq
    - dblhpmae
    - eglmouxi
    - sersxufw
    - fshfygod
    - xpluazrg
    - ypxxmeyw
    - adfeoero
    - amahjymu
    - xghcukzf
    - lvawphlm
    - fsbdyqas
    - uayqshxh
    - khcppgqg
    - adfeoero
    - hxoatskw
    - adfeoero
    - iraqxwau
    - iotnmkdd
    - adfeoero
    - iisiuvqw
    - adfeoero
    - axklmzhk
    - adfeoero
    - gebclnxr
    - adfeoero
    - xrjdkiot
    - adfeoero
    - qavmogvo
    - adfeoero
    - nrdkniig
    - adfeoero
    - rdovbibg
    - adfeoero
    - beqrdcdl
    - adfeoero
    - veieyuct
    - adfeoero
    - aaagpwnr
    - adfeoero
    - wfxqcyjx
    - adfeoero
    - unsdfcqn
    - adfeoero
    - sroeybzg
    - adfeoero
    - inszjwuq
    - adfeoero
    - uboxfefj
    - adfeoero
    - zwftpxuk
    - adfeoero
    - xpmneaxp
    - adfeoero
    - qwesamjh
    - ifidpjkq
    - asqstxgo
    - vcdqntmb
    - ywqqthyd
    - lfoterks
    - udztjejw
    - pdvcsutm
    - nyrqjlte
    - mmqqjbvs
    - iiidobqa
    - adfeoero
    - frnzpmjk
    - havjafql
    - kubsatug
    - kqdkunug
    - drogqrku
    - coqdifnp
    - tafjridu
    - inxpqsxe
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - aximyfmt
    - lbhrhkdr
    - iotnmkdd
    - adfeoero
    - iisiuvqw
    - adfeoero
    - dfovbqlu
    - adfeoero
    - wdqdntlk
    - adfeoero
    - ycnubjqw
    - adfeoero
    - eikbfucq
    - adfeoero
    - gfjbgniw
    - adfeoero
    - lztstbgw
    - adfeoero
    - ezpdksfx
    - adfeoero
    - toxwhdhy
    - adfeoero
    - rlsvlpzu
    - adfeoero
    - qpogtqkz
    - adfeoero
    - nuthqvto
    - adfeoero
    - ipvjywti
    - adfeoero
    - qpygpfks
    - adfeoero
    - jyyoctps
    - adfeoero
    - bbinrcbs
    - adfeoero
    - bsbwblux
    - adfeoero
    - vroqrehr
