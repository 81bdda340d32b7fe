package standin

import "slices"

// Guild is a Discord server. Its exported fields never change.
type Guild struct {
	ID   ID
	Name string

	server     *Server
	channels   []*Channel
	members    []*Member
	roles      []Role
	botRemoved bool
}

// NewGuild makes a guild with the bot already in it.
func (s *Server) NewGuild(name string) *Guild {
	g := &Guild{Name: name, server: s}
	g.members = []*Member{{ID: BotID, Name: BotName, guild: g, permissions: DefaultPermissions}}

	s.mu.Lock()
	// A guild's shard comes from its timestamp. Spacing those a millisecond apart
	// deals the guilds round the shards, however quickly they are made.
	if n := len(s.guilds); n == 0 {
		g.ID = s.lastingID() - (24*60*60*1000)<<timestampShift
	} else {
		g.ID = s.guilds[n-1].ID + 1<<timestampShift
	}
	s.guilds = append(s.guilds, g)
	created := g.wire()
	s.mu.Unlock()

	s.gateway.dispatch(g.ID, eventGuildCreate, encode(created))
	return g
}

// RemoveBot kicks the bot out. Tokens it already holds go on working.
func (g *Guild) RemoveBot() {
	g.server.update(func() { g.botRemoved = true })
	g.server.gateway.dispatch(g.ID, eventGuildDelete, encode(object{"id": g.ID}))
}

// Outage tells the bot that the guild is unavailable and then that it is back,
// which a bot must not mistake for being removed.
func (g *Guild) Outage() {
	g.server.mu.Lock()
	restored := g.wire()
	g.server.mu.Unlock()
	g.server.gateway.dispatch(g.ID, eventGuildDelete, encode(object{"id": g.ID, "unavailable": true}))
	g.server.gateway.dispatch(g.ID, eventGuildCreate, encode(restored))
}

// Role is a role that anyone may mention. It grants no permissions.
type Role struct {
	ID   ID     `json:"id"`
	Name string `json:"name"`
}

// NewRole adds a role to the guild.
func (g *Guild) NewRole(name string) Role {
	role := Role{g.server.lastingID(), name}
	g.server.update(func() { g.roles = append(g.roles, role) })
	return role
}

// Mention is the markup that pings the role.
func (r Role) Mention() string { return "<@&" + r.ID.String() + ">" }

// Member is a person in one guild. Its exported fields never change.
type Member struct {
	ID ID
	// Name reaches the bot as global_name, and in lower case as username.
	Name string

	guild       *Guild
	permissions Permissions
	roles       []Role
	nick        string
}

// NewMember adds a person who holds extra on top of DefaultPermissions.
func (g *Guild) NewMember(name string, extra Permissions, roles ...Role) *Member {
	m := &Member{
		ID:          g.server.lastingID(),
		Name:        name,
		guild:       g,
		permissions: (DefaultPermissions | extra).computed(),
		roles:       slices.Clone(roles),
	}
	g.server.update(func() { g.members = append(g.members, m) })
	return m
}

// SetNick gives the member a nickname in the guild. There is none at first.
func (m *Member) SetNick(nick string) {
	m.guild.server.update(func() { m.nick = nick })
}

// Mention is the markup that pings the member.
func (m *Member) Mention() string { return "<@" + m.ID.String() + ">" }

// update makes a change under the lock and tells the observers.
func (s *Server) update(change func()) {
	defer s.monitor.signal()
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
}
