package bot_test

import (
	"net/http"
	"testing"

	"golang.org/x/sys/unix"

	"chasebot/bot/internal/standin"
)

// fillDisk fails a process's writes by a limit on file size, which needs no root.
func fillDisk(t *testing.T, pid int) (makeRoom func()) {
	var room unix.Rlimit
	must(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, nil, &room))
	must(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Max: room.Max}, nil))
	return func() { must(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &room, nil)) }
}

func TestAFullDiskRefusesActionsUntilThereIsRoom(t *testing.T) {
	w := emptyWorld(t, standin.Options{})
	w.faultsExpected = true
	cmd := w.command()
	m := w.runMonitored(cmd)
	w.gm.types("/chase start ladder:blank")

	makeRoom := fillDisk(t, cmd.Process.Pid)
	w.gm.types("/chase adjust lead:7").whispers("not saved", "nothing changed")
	w.gm.presses("Runner").whispers("not saved")
	m.await("/healthz", http.StatusServiceUnavailable, "store")
	m.await("/metrics", http.StatusOK, `chasebot_requests_total{result="not_saved"} 2`)
	w.ana.types("/chase status").says("LEAD 4")

	makeRoom()
	w.gm.types("/chase adjust collateral:2")
	m.await("/healthz", http.StatusOK, "ok")
	w.stop()
	w.run(w.command())
	w.gm.types("/chase status").says("LEAD 4", "Collateral 2/6")
}

func TestHealthRecoversWithTheDiskThoughNobodyPlays(t *testing.T) {
	w := emptyWorld(t, standin.Options{})
	w.faultsExpected = true
	cmd := w.command()
	m := w.runMonitored(cmd)

	makeRoom := fillDisk(t, cmd.Process.Pid)
	w.gm.types("/chase start").whispers("not saved")
	m.await("/healthz", http.StatusServiceUnavailable, "store")
	makeRoom()
	m.await("/healthz", http.StatusOK, "ok")
}
