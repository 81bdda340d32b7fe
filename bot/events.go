package bot

import (
	"time"

	"chasebot/bot/internal/discord"
	"chasebot/chase"
)

// events hands each gateway event to a goroutine, so that the reader never waits.
type events struct{ *Bot }

func (e events) Ready(login discord.Login) {
	e.greet.Do(func() {
		e.log.Info().Str("invite", discord.InviteLink(login.Application)).Msg("connected; open the invite link to add the bot to a server")
		e.spawn(func() { e.register(login.Application) })
		e.spawn(e.checkApplication)
		e.spawn(e.catchUp)
		e.spawn(e.finishErasing)
		e.scheduleUpkeep(firstUpkeep)
	})
	e.spawn(func() { e.noteLogin(login) })
}

func (e events) Interacted(in *discord.Interaction) { e.spawn(func() { e.serve(in) }) }

func (e events) GuildAdded(guild string) {
	e.spawn(func() { e.notePresence(chase.Guild(guild)) })
}

func (e events) GuildRemoved(guild string) {
	e.spawn(func() { e.notePresence(chase.Guild(guild)) })
}

func (e events) ChannelDeleted(guild, channel string) {
	e.spawn(func() { e.retire(chase.Place{Guild: chase.Guild(guild), Channel: chase.Channel(channel)}) })
}

// register keeps trying through an outage. Until it succeeds, the commands of
// the last run go on working.
func (b *Bot) register(application string) {
	for {
		err := b.client.Register(b.work, application, b.router.Commands(b.words))
		b.fault(err, "registering the commands")
		asked, retryable := discord.Retryable(err)
		if !retryable {
			return
		}
		select {
		case <-time.After(max(asked, 5*time.Second)):
		case <-b.stopping:
			return
		}
	}
}

func (b *Bot) checkApplication() {
	warnings, err := b.client.ApplicationWarnings(b.work)
	if err != nil && b.work.Err() == nil {
		b.log.Warn().Err(err).Msg("checking the application's settings")
	}
	for _, warning := range warnings {
		b.log.Warn().Msg(warning)
	}
}
