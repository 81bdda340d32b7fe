package discord

import (
	"errors"
	"io"
	"math"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// The seal goes by size, and the stand-in has no TLS to add to that.
func TestASealedSocketTellsAHeartbeatFromAnIdentifyUnderTLS(t *testing.T) {
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn, err := new(websocket.Upgrader).Upgrade(w, r, nil); err == nil {
			defer conn.Close()
			for err == nil {
				_, _, err = conn.ReadMessage()
			}
		}
	}))
	defer server.Close()
	var s *socket
	dialer := websocket.Dialer{
		TLSClientConfig: server.Client().Transport.(*http.Transport).TLSClientConfig,
		NetDial: func(network, address string) (net.Conn, error) {
			conn, err := net.Dial(network, address)
			must(t, err)
			s = newSocket(t.Context(), conn, time.Minute)
			return s, nil
		},
	}
	conn, response, err := dialer.Dial("wss://"+server.Listener.Addr().String(), nil)
	must(t, err)
	defer response.Body.Close()
	s.sealed.Store(true)

	must(t, conn.WriteJSON(map[string]any{"op": 1, "d": int64(math.MaxInt64)}))
	if err := conn.WriteJSON(map[string]any{"op": 2, "d": discordgo.Identify{}}); !errors.Is(err, errSessionInvalid) {
		t.Errorf("writing an identify: got %v", err)
	}
}

// What discordgo writes next is close code 1000, which would destroy the session.
func TestASocketTakesNoWriteAfterAFailedRead(t *testing.T) {
	near, far := net.Pipe()
	defer far.Close()
	go func() { _, _ = io.Copy(io.Discard, far) }()
	s := newSocket(t.Context(), near, time.Minute)
	must(t, s.SetReadDeadline(time.Now()))
	_, readErr := s.Read(make([]byte, 1))
	if _, writeErr := s.Write([]byte("goodbye")); readErr == nil || writeErr == nil {
		t.Errorf("the read gave %v, and the write %v", readErr, writeErr)
	}
}
