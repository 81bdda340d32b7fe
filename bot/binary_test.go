package bot_test

import (
	"runtime"
	"slices"
	"syscall"
	"testing"

	"chasebot/bot/internal/standin"
)

func TestAChaseSurvivesBeingKilled(t *testing.T) {
	w := emptyWorld(t, standin.Options{})
	w.run(w.command())
	w.gm.types("/chase start ladder:blank")
	w.gm.types("/obstacle set rung:2 obstacle:Noodle stalls toll:Mobility crowded:true")
	w.gm.types("/role role:runner successes:1")
	w.ana.types("/role role:runner successes:2")
	w.bo.types("/role role:pressure successes:1")
	w.stop()
	w.run(w.command())

	embeds := w.gm.types("/resolve").message().Embeds
	var fields []string
	for _, field := range embeds[len(embeds)-1].Fields {
		fields = append(fields, field.Name)
	}
	if want := []string{"LEAD 2", "Collateral 1/6", "Rung 2: Noodle stalls [C]"}; !slices.Equal(fields, want) {
		t.Errorf("the board's fields are %q, want %q", fields, want)
	}
}

func TestTheProgramLogsItsInviteLinkAndStopsCleanly(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	w := emptyWorld(t, standin.Options{})
	cmd := w.command()
	w.run(cmd)
	must(t, cmd.Process.Signal(syscall.SIGTERM))
	must(t, cmd.Wait())
	w.holds(w.log.String(), "https://discord.com/oauth2/authorize?client_id="+standin.BotID.String(), "permissions=274878024704", "stopped")
}

func TestAMissingOrRejectedTokenSaysHowToGetOne(t *testing.T) {
	for token, want := range map[string]string{"": "there is no bot token", "wrong": "Discord rejected the bot token"} {
		t.Run(want, func(t *testing.T) {
			w := emptyWorld(t, standin.Options{})
			cmd := w.command()
			cmd.Env[0] = "CHASEBOT_DISCORD_TOKEN=" + token
			if err := cmd.Run(); err == nil {
				t.Error("it exited with status 0")
			}
			w.holds(w.log.String(), want, "https://discord.com/developers/applications", "Reset Token")
		})
	}
}
