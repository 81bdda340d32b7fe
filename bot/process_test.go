package bot_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"chasebot/bot/internal/standin"
)

var binaryDir string

func TestMain(m *testing.M) {
	var err error
	if binaryDir, err = os.MkdirTemp("", "chasebot-test"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(binaryDir)
	m.Run()
}

// binary builds the real program, once.
var binary = sync.OnceValues(func() (string, error) {
	path := filepath.Join(binaryDir, "chasebot.exe") // the suffix matters only on Windows
	if out, err := exec.Command("go", "build", "-o", path, "chasebot/cmd/chasebot").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, out)
	}
	return path, nil
})

// command returns the real program, in an empty directory, with only the
// settings that point it at the stand-in and the store.
func (w *world) command(args ...string) *exec.Cmd {
	path, err := binary()
	must(w.t, err)
	cmd := exec.Command(path, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = w.t.TempDir(), &w.log, &w.log
	cmd.Env = []string{"CHASEBOT_DISCORD_TOKEN=" + standin.Token, "CHASEBOT_DISCORD_API_URL=" + w.discord.URL(), "CHASEBOT_STORE_PATH=" + w.path}
	return cmd
}

// run starts a command as the world's bot, and waits for it to connect.
// From then on, stop kills it with no warning.
func (w *world) run(cmd *exec.Cmd) {
	registered := w.discord.Requests(standin.RouteCommands)
	must(w.t, cmd.Start())
	w.stop = sync.OnceFunc(func() {
		_ = cmd.Process.Kill() // it may have exited already
		_ = cmd.Wait()
	})
	w.until("the program is connected", func() bool {
		return w.discord.Connected() && w.discord.Requests(standin.RouteCommands) > registered && len(w.discord.Commands()) > 0
	})
}
