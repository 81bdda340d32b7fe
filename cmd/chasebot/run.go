package main

import (
	"errors"
	"io"
	"os"
	"time"

	"github.com/mattn/go-isatty"
	"github.com/rs/zerolog"
	"github.com/spf13/cobra"

	"chasebot/bot"
	"chasebot/persist"
)

// run is the bot itself.
func run(cmd *cobra.Command, _ []string, s settings) (err error) {
	token, err := s.readToken()
	if err != nil {
		return err
	}
	store, err := persist.Open(s.storePath)
	if err != nil {
		return storeKey.fault("%s: %w", s.storePath, err)
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	log := newLog(s.logLevel)
	b := bot.New(bot.Config{Token: token, APIURL: s.apiURL, Store: store, Log: log, ActionsPerSecond: s.actionsPerSecond})
	log.Info().Str("version", buildVersion()).Str("store", s.storePath).Msg("starting")
	if err = b.Run(cmd.Context()); errors.Is(err, bot.ErrBadToken) {
		return tokenKey.fault("%w.\n%s", err, howToGetToken)
	}
	log.Info().Msg("stopped")
	return err
}

// newLog writes lines for people at a terminal, and JSON anywhere else.
func newLog(level zerolog.Level) zerolog.Logger {
	var out io.Writer = os.Stderr
	if isatty.IsTerminal(os.Stderr.Fd()) {
		out = zerolog.ConsoleWriter{Out: os.Stderr, TimeFormat: time.TimeOnly}
	}
	return zerolog.New(out).Level(level).With().Timestamp().Logger()
}
