package main

import (
	"fmt"
	"strings"
	"testing"
)

// These are literal, because operators' scripts, units and files hold them so.
// Add to them for a new release, and never edit one.

func TestReleasedCommandLinesAreStillTaken(t *testing.T) {
	for _, line := range []struct{ command, rest string }{
		{"", "--config c.yaml"},
		{"backup", "copy.db --config c.yaml --store-path s.db"},
		{"restore", "copy.db --config c.yaml --store-path s.db"},
		{"check", "--config c.yaml --store-path s.db"},
		{"check", "copy.db"},
		{"ladder check", "rungs.txt"},
		{"ladder check", "rungs.txt --rules points"},
		{"practice", ""},
		{"practice", "--port 65535 --store s.db"},
		{"version", ""},
	} {
		t.Run(line.command, func(t *testing.T) {
			root := rootCommand()
			cmd, rest, err := root.Find(strings.Fields(line.command + " " + line.rest))
			if err != nil || !cmd.Runnable() || (cmd == root) != (line.command == "") {
				t.Fatalf("there is no such command: %v", err)
			}
			if err := cmd.ParseFlags(rest); err != nil {
				t.Fatal(err)
			}
			for _, err := range []error{cmd.ValidateArgs(cmd.Flags().Args()), cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups()} {
				if err != nil {
					t.Error(err)
				}
			}
		})
	}
}

func TestReleasedSettingsAreStillRead(t *testing.T) {
	for _, setting := range []struct {
		yaml, env, flag string
		fallback, value string
		read            func(settings) any
	}{
		{"discord: {token: %s}", "CHASEBOT_DISCORD_TOKEN", "--discord-token", "", "abc", func(s settings) any { return s.token }},
		{"discord: {token_file: %s}", "CHASEBOT_DISCORD_TOKEN_FILE", "--discord-token-file", "", "token.txt", func(s settings) any { return s.tokenFile }},
		{"discord: {api_url: '%s'}", "CHASEBOT_DISCORD_API_URL", "--discord-api-url", "https://discord.com", "http://127.0.0.1:8080", func(s settings) any { return s.apiURL }},
		{"store: {path: %s}", "CHASEBOT_STORE_PATH", "--store-path", "chasebot.db", "other.db", func(s settings) any { return s.storePath }},
		{"http: {listen: '%s'}", "CHASEBOT_HTTP_LISTEN", "--http-listen", "", "127.0.0.1:9090", func(s settings) any { return s.listen }},
		{"limits: {actions_per_second: %s}", "CHASEBOT_LIMITS_ACTIONS_PER_SECOND", "--limits-actions-per-second", "25", "2.5", func(s settings) any { return s.actionsPerSecond }},
		{"log: {level: %s}", "CHASEBOT_LOG_LEVEL", "--log-level", "info", "debug", func(s settings) any { return s.logLevel }},
	} {
		t.Run(setting.env, func(t *testing.T) {
			check := func(way, want string, args ...string) {
				t.Helper()
				s, err := settingsFrom(args...)
				if got := fmt.Sprint(setting.read(s)); err != nil || got != want {
					t.Errorf("by %s: got %q, %v, want %q", way, got, err, want)
				}
			}
			inEmptyDir(t, map[string]string{"config.yaml": fmt.Sprintf(setting.yaml, setting.value)})
			check("config.yaml", setting.value)
			inEmptyDir(t, nil)
			check("default", setting.fallback)
			check("flag", setting.value, setting.flag, setting.value)
			t.Setenv(setting.env, setting.value)
			check("environment", setting.value)
		})
	}
}
