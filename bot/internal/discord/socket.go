package discord

import (
	"context"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

// A socket is the connection under one gateway WebSocket. It makes up for three
// things that discordgo does:
//
//   - It notices a silent link only after five heartbeats, which is minutes.
//     Everything the bot sends gets an answer, so the socket gives up sooner.
//   - After a read error it sends close code 1000, which destroys the session.
//     The socket is shut by then, so the session can be resumed.
//   - It answers every op 9 by identifying again at once, without limit. A
//     sealed socket carries only heartbeats and close frames.
type socket struct {
	net.Conn
	patience time.Duration
	closed   chan struct{}
	sealed   atomic.Bool
	leaving  atomic.Bool // the next write is the last
	invalid  atomic.Bool // the seal stopped an identify

	mu      sync.Mutex
	silence *time.Timer // runs while a write awaits its answer
	once    sync.Once
}

// newSocket returns a socket that closes when ctx ends, if not before.
func newSocket(ctx context.Context, conn net.Conn, patience time.Duration) *socket {
	s := &socket{Conn: conn, patience: patience, closed: make(chan struct{})}
	go func() {
		select {
		case <-ctx.Done():
			_ = s.Close()
		case <-s.closed:
		}
	}()
	return s
}

// largestHeartbeat allows for WebSocket and TLS framing. An identify is twice this.
const largestHeartbeat = 100

var errSessionInvalid = errors.New("the gateway invalidated the session")

func (s *socket) Write(p []byte) (int, error) {
	if s.sealed.Load() && len(p) > largestHeartbeat {
		s.invalid.Store(true)
		return 0, errors.Join(errSessionInvalid, s.Close())
	}
	if s.leaving.Load() {
		defer s.Close()
	}
	s.mu.Lock()
	if s.silence == nil {
		s.silence = time.AfterFunc(s.patience, func() { _ = s.Close() })
	}
	s.mu.Unlock()
	return s.Conn.Write(p)
}

func (s *socket) Read(p []byte) (int, error) {
	n, err := s.Conn.Read(p)
	s.mu.Lock()
	if s.silence != nil {
		s.silence.Stop()
		s.silence = nil
	}
	s.mu.Unlock()
	if err != nil {
		_ = s.Close()
	}
	return n, err
}

func (s *socket) Close() (err error) {
	s.once.Do(func() {
		err = s.Conn.Close()
		close(s.closed)
	})
	return err
}
