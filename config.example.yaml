# Copy this to config.yaml in the directory that chasebot runs from, or name it
# with --config. Every setting is here with its default. A flag overrides an
# environment variable, which overrides this file: store.path is also
# --store-path and CHASEBOT_STORE_PATH.

discord:
  # The bot's token, from its application's Bot page in Discord's Developer
  # Portal, or else a file that holds it. Set one of the two.
  token: ""
  token_file: ""
  # The origin of Discord's API. Change it only for a proxy.
  api_url: https://discord.com
  # Upload dice and tracks as the application's emoji. With false, boards are text.
  emoji: true

store:
  # The file that holds every chase. Daily backups go in backups/ beside it.
  path: chasebot.db

http:
  # An address for /healthz and /metrics, such as "127.0.0.1:9090". Empty is off.
  listen: ""

limits:
  # The most actions a second from one member, or 0 for no limit.
  actions_per_second: 25
  # The MiB that one member's chases may take before their new ones are refused,
  # or 0 for no limit. A finished chase takes about a fiftieth of one.
  member_storage_mib: 64

operator:
  # /chase help topic:data shows these two, which Discord's terms ask for: where
  # to report a problem, and your privacy policy (start from docs/privacy.md).
  contact: ""
  privacy_url: ""

log:
  # debug, info, warn or error.
  level: info
