version: "2"

run:
  tests: true

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    misspell:
      locale: UK
      mode: restricted
    staticcheck:
      # Refusals are sentences for people, so they are capitalised and end in a full stop.
      checks: [all, -ST1005]
    revive:
      rules:
        - name: exported
        - name: var-naming
        - name: receiver-naming
        - name: indent-error-flow
        - name: superfluous-else
        - name: unreachable-code
        - name: unused-parameter
        - name: redefines-builtin-id
    depguard:
      rules:
        domain:
          files: ["**/domain/**"]
          deny:
            - {pkg: net/http, desc: the domain knows no HTTP}
            - {pkg: github.com/labstack, desc: the domain knows no HTTP}
            - {pkg: html, desc: the domain knows no HTML}
            - {pkg: github.com/a-h/templ, desc: the domain knows no HTML}
            - {pkg: database/sql, desc: the domain knows no SQL}
            - {pkg: chamberlain/db, desc: the domain knows no SQL}
            - {pkg: chamberlain/handlers, desc: the domain knows no HTTP}
            - {pkg: chamberlain/views, desc: the domain knows no HTML}
            - {pkg: chamberlain/static, desc: the domain knows no HTML}
        rules:
          files: ["**/domain/**", "!**/domain/table/**", "!$test"]
          deny:
            - {pkg: time, desc: the rules know no clock}
            - {pkg: os, desc: the rules do no I/O}
            - {pkg: crypto/rand, desc: the rules roll seeded dice only}
            - {pkg: chamberlain/domain/table, desc: the rules know nothing of live games}
        views:
          files: ["**/views/**", "!$test"]
          list-mode: lax
          allow: [chamberlain/domain/scene, chamberlain/domain/command, chamberlain/domain/event]
          deny:
            - {pkg: chamberlain/domain, desc: views are drawn from scenes and cannot reach game state}
            - {pkg: chamberlain/db, desc: views are drawn from scenes and cannot reach game state}
        handlers:
          files: ["**/handlers/**", "!$test"]
          deny:
            - {pkg: chamberlain/domain/game, desc: handlers reach a game through its table}
            - {pkg: chamberlain/db, desc: handlers reach a game through its table}
        db:
          files: ["**/db/**", "!$test"]
          list-mode: lax
          allow: [chamberlain/domain/table]
          deny:
            - {pkg: chamberlain/domain, desc: the database stores bytes and knows no rule}
        autoplay:
          files: ["**/domain/autoplay/**", "!$test"]
          list-mode: lax
          allow: [chamberlain/domain/scene, chamberlain/domain/command]
          deny:
            - {pkg: chamberlain/domain, desc: the bot sees only what a player sees}
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]
