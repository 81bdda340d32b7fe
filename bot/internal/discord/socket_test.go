package discord

import (
	"errors"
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
