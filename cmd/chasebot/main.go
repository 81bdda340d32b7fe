// Command chasebot runs tabletop chases in Discord channels.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal kills at once
	if err := rootCommand().ExecuteContext(ctx); err != nil {
		fmt.Fprintln(os.Stderr, "chasebot:", err)
		os.Exit(1)
	}
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "chasebot",
		Short: "Run tabletop chases in Discord channels",
		Long: "With no subcommand, chasebot connects to Discord and runs until it is stopped.\n" +
			"Settings come from flags, then CHASEBOT_* environment variables, then config.yaml.",
		Args:              cobra.NoArgs,
		RunE:              withSettings(run),
		SilenceUsage:      true,
		SilenceErrors:     true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	addSettingFlags(root.Flags())
	root.AddCommand(backupCommand(), restoreCommand(), checkCommand())
	root.AddCommand(versionCommand(), ladderCommand(), practiceCommand())
	return root
}
