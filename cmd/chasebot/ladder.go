package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"chasebot/chase/rundown/ladder"
	"chasebot/chase/table"
)

func ladderCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "ladder", Short: "Work with ladder files"}
	cmd.AddCommand(&cobra.Command{
		Use: "check FILE", Short: "Print how a ladder file or workbook is read", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return checkLadder(cmd.OutOrStdout(), args[0]) },
	})
	return cmd
}

func checkLadder(out io.Writer, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, table.MaxFile+1))
	if err != nil {
		return err
	}
	if len(data) > table.MaxFile {
		return errors.New("the file is over the limit of 1 MiB; keep only the scene in it")
	}
	reading, err := ladder.Parse(data)
	if err != nil {
		return err
	}
	_, err = fmt.Fprint(out, reading)
	return err
}
