omm_format: 1

title: Mermaid engine

open_first: diagram/parse.go

sources:
  - diagram/
  - diagram/parse.go

written_from:
  - "diagram/draw/sequence.go#Sequence c760881c"
  - "diagram/lexer.go#lexer.step 97ac976e"

uses:
  - helpers

loose:
  - "builder-and-label -> chain-and-unquoted"
  - "builder-and-label -> parse-and-statement"
  - "builder-and-label -> prepare-and-yaml"
  - "builder-and-label -> print-and-id"
  - "builder-and-label -> shared-code"
  - "builder-and-label -> token-and-keyword"
  - "chain-and-unquoted -> builder-and-label"
  - "chain-and-unquoted -> parse-and-statement"
  - "chain-and-unquoted -> prepare-and-yaml"
  - "chain-and-unquoted -> shared-code"
  - "chain-and-unquoted -> token-and-keyword"
  - "draw -> shared-code"
  - "er -> scanner-and-escape"
  - "er -> shared-code"
  - "er -> token-and-keyword"
  - "lexer -> prepare-and-yaml"
  - "lexer -> shared-code"
  - "lexer -> token-and-keyword"
  - "parse-and-statement -> builder-and-label"
  - "parse-and-statement -> chain-and-unquoted"
  - "parse-and-statement -> lexer"
  - "parse-and-statement -> prepare-and-yaml"
  - "parse-and-statement -> shared-code"
  - "parse-and-statement -> token-and-keyword"
  - "prepare-and-yaml -> builder-and-label"
  - "prepare-and-yaml -> parse-and-statement"
  - "prepare-and-yaml -> shared-code"
  - "print-and-id -> builder-and-label"
  - "print-and-id -> chain-and-unquoted"
  - "print-and-id -> lexer"
  - "print-and-id -> parse-and-statement"
  - "print-and-id -> prepare-and-yaml"
  - "print-and-id -> scanner-and-escape"
  - "print-and-id -> shared-code"
  - "print-and-id -> token-and-keyword"
  - "scanner-and-escape -> builder-and-label"
  - "scanner-and-escape -> parse-and-statement"
  - "scanner-and-escape -> prepare-and-yaml"
  - "scanner-and-escape -> shared-code"
  - "scanner-and-escape -> token-and-keyword"
  - "sequence -> scanner-and-escape"
  - "sequence -> shared-code"
  - "sequence -> token-and-keyword"
  - "shared-code -> builder-and-label"
  - "shared-code -> parse-and-statement"
  - "shared-code -> prepare-and-yaml"
  - "token-and-keyword -> parse-and-statement"
  - "token-and-keyword -> print-and-id"
  - "token-and-keyword -> shared-code"

written:
  description by agent:
    - kfwvknsn
  diagram by outline:
    - ifidpjkq
    - perbsnjp
    - jelqrqds
    - oxlvliht
    - uadvrdkt
    - vpscxwrh
    - pgjromxn
    - yhhluyjw
    - vhjyihpi
    - uyfbmmoj
    - ljrmqbug
    - rzxiutcs
    - dsjuboyy
    - adfeoero
    - umjjdthp
    - fpzfhfjw
    - yhtholdk
    - tewykbun
    - tfcwlbte
    - rvqepgor
    - uplgapko
    - pfpfuohp
    - vndcdcrx
    - fbjcgyia
    - yrudqeag
    - gnvsdnre
    - vkecicga
    - uqjmvpcz
    - fssguvkx
    - obmsqfhk
    - zcblbpnw
    - tlgsptjq
    - rxxvnowq
  sources by outline:
    - txkuyclj
    - xwmvtgvm
  title by outline:
    - earaejpz
  uses by outline:
    - lnbybeqj
