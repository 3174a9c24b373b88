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
    - lll
    - misspell
    - modernize
    - nilerr
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    lll:
      line-length: 120
      tab-width: 4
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
        game:
          files: ["**/domain/game/**", "!$test"]
          deny:
            - {pkg: chamberlain/domain/scene, desc: the rules report cues and know nothing of what is shown}
            - {pkg: chamberlain/domain/secret, desc: the rules report cues and know nothing of what is shown}
            - {pkg: chamberlain/domain/page, desc: the rules report cues and know nothing of what is shown}
        table:
          files: ["**/domain/table/**", "!$test"]
          deny:
            - {pkg: chamberlain/views, desc: a table hands over facts and builds no UI}
            - {pkg: chamberlain/domain/advice, desc: a table hands over facts and builds no UI}
            - {pkg: chamberlain/domain/combat, desc: a table holds no rule of the game}
        scene:
          files: ["**/domain/scene/**", "!$test"]
          list-mode: lax
          allow:
            - chamberlain/domain/command
            - chamberlain/domain/content
            - chamberlain/domain/creature
            - chamberlain/domain/dice
            - chamberlain/domain/field
            - chamberlain/domain/refuse
            - chamberlain/domain/score
          deny:
            - {pkg: chamberlain/domain, desc: a scene has no place for a secret}
        views:
          files: ["**/views/**", "!$test"]
          deny:
            - {pkg: chamberlain/domain/game, desc: views are drawn from facts and cannot reach a game's state}
            - {pkg: chamberlain/domain/show, desc: views are drawn from facts and cannot reach a game's state}
            - {pkg: chamberlain/domain/table, desc: views are drawn from facts and cannot reach a game's state}
            - {pkg: chamberlain/db, desc: views are drawn from facts and cannot reach a game's state}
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
        players:
          files: ["**/domain/autoplay/**", "**/domain/advice/**", "!$test"]
          list-mode: lax
          allow:
            - chamberlain/domain/advice
            - chamberlain/domain/command
            - chamberlain/domain/content
            - chamberlain/domain/field
            - chamberlain/domain/scene
          deny:
            - {pkg: chamberlain/domain, desc: the bot and the gold button see only what a player sees}
  exclusions:
    presets: [std-error-handling]
    # Templates are generated code, which only depguard needs to see.
    generated: disable
    rules:
      - {path: _templ\.go$, linters: [copyloopvar, errcheck, gocritic, ineffassign, lll, modernize, revive, staticcheck, unparam]}

formatters:
  enable: [gofmt]
