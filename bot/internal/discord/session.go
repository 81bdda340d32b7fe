package discord

import (
	"context"
	"errors"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// A session is one identity on the gateway, through however many connections
// it is resumed on.
type session struct {
	gateway *Gateway
	shard   int
	discord *discordgo.Session
	// abandon shuts its socket and any that it dials later. An Open that has
	// been given up on could otherwise still finish, and double every event.
	abandon context.CancelFunc

	socket    atomic.Pointer[socket]
	up        chan struct{} // told of each READY and RESUMED
	replaying atomic.Bool
	opened    bool
}

var errHandshake = errors.New("the gateway did not finish its handshake")

func (g *Gateway) newSession(shard int) *session {
	d, _ := discordgo.New(g.client.token) // it has no way to fail
	life, abandon := context.WithCancel(context.Background())
	s := &session{gateway: g, shard: shard, discord: d, abandon: abandon, up: make(chan struct{}, 1)}
	d.Client, d.UserAgent = g.client.api, userAgent
	d.ShardID, d.ShardCount = shard, g.shardCount()
	d.Identify.Intents = discordgo.IntentsGuilds
	d.StateEnabled, d.Compress = false, false
	d.SyncEvents = true              // keeps events in order; handlers must not block
	d.ShouldReconnectOnError = false // it would retry fatal close codes for ever
	d.LogLevel = -1                  // its lines quote tokens and whole events
	d.Dialer = &websocket.Dialer{Proxy: http.ProxyFromEnvironment, HandshakeTimeout: g.Patience, NetDial: func(network, address string) (net.Conn, error) {
		conn, err := (&net.Dialer{Timeout: g.Patience}).DialContext(life, network, address)
		if err != nil {
			return nil, err
		}
		socket := newSocket(life, conn, g.Patience)
		s.socket.Store(socket)
		return socket, nil
	}}
	d.AddHandler(s.handle)
	return s
}

func (s *session) handle(_ *discordgo.Session, event any) {
	events := s.gateway.events
	switch e := event.(type) {
	case *discordgo.Connect: // the last step of Open, before it starts to listen
		s.discord.ShardID, s.discord.ShardCount = s.shard, s.gateway.shardCount()
		s.socket.Load().sealed.Store(true)
	case *discordgo.Ready:
		s.cameUp()
		events.Ready(s.roll(e))
	case *discordgo.Resumed:
		s.cameUp()
	case *discordgo.Event:
		if in := s.gateway.client.newInteraction(e); in != nil && !s.stale(in) {
			events.Interacted(in)
		}
	case *discordgo.GuildCreate:
		events.GuildAdded(e.ID)
	case *discordgo.GuildDelete:
		if e.Guild != nil && !e.Unavailable { // that would be an outage
			events.GuildRemoved(e.ID)
		}
	case *discordgo.ChannelDelete:
		s.channelDeleted(e.Channel)
	case *discordgo.ThreadDelete:
		s.channelDeleted(e.Channel)
	}
}

func (s *session) channelDeleted(channel *discordgo.Channel) {
	if channel != nil {
		s.gateway.events.ChannelDeleted(channel.GuildID, channel.ID)
	}
}

func (s *session) cameUp() {
	s.replaying.Store(false)
	s.gateway.setUp(s.shard, true)
	select {
	case s.up <- struct{}{}:
	default:
	}
}

func (s *session) roll(e *discordgo.Ready) Roll {
	roll := Roll{shard: s.shard, shards: s.gateway.shardCount(), guilds: map[string]bool{}}
	if e.Application != nil {
		roll.Application = e.Application.ID
	} else if e.User != nil {
		roll.Application = e.User.ID
	}
	for _, guild := range e.Guilds {
		roll.guilds[guild.ID] = true
	}
	return roll
}

// stale reports whether a resume is replaying an interaction that its sender
// has already seen fail. Live ones get no age test: this host's clock may be off.
func (s *session) stale(in *Interaction) bool {
	if !s.replaying.Load() {
		return false
	}
	sent, err := discordgo.SnowflakeTimestamp(in.ID)
	return err == nil && time.Since(sent) > discordgo.InteractionDeadline
}

// open identifies or resumes, and returns once events are flowing. After an
// error the session must be abandoned, unless it is resumable.
func (s *session) open(ctx context.Context) (resumable bool, err error) {
	resuming := s.opened
	if s.opened = true; resuming {
		// This waits out any closing of the last connection that is under way.
		_ = s.discord.CloseWithCode(websocket.CloseServiceRestart)
		s.replaying.Store(true)
		// If the resume is refused, discordgo identifies on the spot, out of
		// turn. With a shard out of range it gives up instead.
		s.discord.ShardID, s.discord.ShardCount = 2, 2
	}
	s.socket.Store(nil)
	result := make(chan error, 1)
	go func() { result <- s.discord.Open() }()

	// Open can deadlock on op 7 or op 11, holding the session's lock. All that
	// can be done then is to abandon the session.
	watchdog, cancel := context.WithTimeout(ctx, s.gateway.Patience)
	defer cancel()
	select {
	case err = <-result:
	case <-watchdog.Done():
		return false, errHandshake
	}
	if err != nil {
		_, closedByDiscord := errors.AsType[*websocket.CloseError](err)
		refused := closedByDiscord && !websocket.IsCloseError(err, websocket.CloseAbnormalClosure) || errors.Is(err, discordgo.ErrWSShardBounds)
		return resuming && !refused, err
	}
	select { // Open returns at the first packet, whatever it is
	case <-s.up:
		return true, nil
	case <-s.socket.Load().closed: // perhaps in the middle of a replay
		return resuming && !s.socket.Load().invalid.Load(), errHandshake
	case <-watchdog.Done():
		return false, errHandshake
	}
}

// listen waits for the connection to end.
func (s *session) listen(ctx context.Context) (resumable bool) {
	socket := s.socket.Load()
	select {
	case <-ctx.Done():
		socket.leaving.Store(true)
		go s.discord.Close() // it sleeps for a second after its close frame
		<-socket.closed
		return false
	case <-socket.closed:
		return !socket.invalid.Load()
	}
}
