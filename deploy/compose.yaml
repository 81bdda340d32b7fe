# Put CHASEBOT_DISCORD_TOKEN=... in a file called .env beside this one, then run
# docker compose up --build -d

name: chasebot

services:
  chasebot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: .env
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # unlike the default, it rotates

volumes:
  data:
