omm_format: 1

title: Routes

sources:
  - internal/system/routes/

uses:
  - program

loose:
  - "annotated-and-files -> calls-and-registered"
  - "annotated-and-files -> declared-and-rails"
  - "annotated-and-files -> routers-and-implicit"
  - "annotated-and-files -> shared-code"
  - "calls-and-registered -> django-and-endpoints"
  - "calls-and-registered -> routers-and-implicit"
  - "calls-and-registered -> shared-code"
  - "declared-and-rails -> annotated-and-files"
  - "declared-and-rails -> django-and-endpoints"
  - "declared-and-rails -> laravel-and-routes"
  - "declared-and-rails -> routers-and-implicit"
  - "declared-and-rails -> shared-code"
  - "django-and-endpoints -> calls-and-registered"
  - "django-and-endpoints -> declared-and-rails"
  - "django-and-endpoints -> routers-and-implicit"
  - "django-and-endpoints -> shared-code"
  - "laravel-and-routes -> calls-and-registered"
  - "laravel-and-routes -> declared-and-rails"
  - "laravel-and-routes -> routers-and-implicit"
  - "laravel-and-routes -> shared-code"
  - "routers-and-implicit -> calls-and-registered"
  - "routers-and-implicit -> shared-code"
  - "system-core -> laravel-and-routes"

supported:
  - "calls-and-registered -> program"
  - "declared-and-rails -> program"
  - "system-core -> laravel-and-routes"

links:
  program: overall-architecture/analysis/system/program
  system-core: overall-architecture/analysis/system/system-core

written:
  description by outline:
    - ndqmjnhm
  diagram by outline:
    - ifidpjkq
    - veiaxdqc
    - awtfybol
    - rqhzpjuc
    - ksllryzx
    - iezriqvv
    - qxdeoeme
    - xldwfkjh
    - vtqiuaex
    - vtqugicd
    - adfeoero
    - gtmcyblx
    - ognpoxwo
    - wzdqzhuj
    - ahtotscn
    - lhstmquu
    - hjygmexo
    - upyxyjpn
    - gwaxlcnt
    - zgkysnxj
    - rfukvbet
    - iflkieuh
    - eannuxmx
    - zvcwsovw
    - zktjwkfg
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - zkvcrvia
    - zvbuamnr
  sources by outline:
    - uvdarskh
  title by outline:
    - bewsgwqs
  uses by outline:
    - yytnuqnb
