package discord

import (
	"encoding/json"

	"github.com/bwmarrin/discordgo"
)

// Permissions is what someone may do in one channel, as Discord has worked out.
type Permissions int64

const (
	postAnywhere = Permissions(discordgo.PermissionSendMessages | discordgo.PermissionSendMessagesInThreads)
	wanted       = postAnywhere | discordgo.PermissionViewChannel | discordgo.PermissionEmbedLinks |
		discordgo.PermissionAttachFiles | discordgo.PermissionReadMessageHistory
)

func (p Permissions) hasAny(of Permissions) bool {
	return p&(of|discordgo.PermissionAdministrator) != 0
}

// ManagesServer reports whether they have Manage Server.
func (p Permissions) ManagesServer() bool { return p.hasAny(discordgo.PermissionManageServer) }

// Moderates reports whether they have Manage Server or Manage Messages.
func (p Permissions) Moderates() bool {
	return p.hasAny(discordgo.PermissionManageServer | discordgo.PermissionManageMessages)
}

// lacksToPost names the permissions that the bot lacks to post a board
// unprompted. Answers to interactions need none of them.
func (p Permissions) lacksToPost(event json.RawMessage) []string {
	type need struct {
		name string
		bit  Permissions
	}
	send := need{"Send Messages", discordgo.PermissionSendMessages}
	if p&postAnywhere != postAnywhere && inThread(event) {
		send = need{"Send Messages in Threads", discordgo.PermissionSendMessagesInThreads}
	}
	var lacks []string
	for _, n := range []need{{"View Channel", discordgo.PermissionViewChannel}, send, {"Embed Links", discordgo.PermissionEmbedLinks}} {
		if p != 0 && !p.hasAny(n.bit) { // zero means that Discord did not say
			lacks = append(lacks, n.name)
		}
	}
	return lacks
}

// inThread reads an interaction's channel, which discordgo does not decode.
func inThread(event json.RawMessage) bool {
	var fields struct{ Channel discordgo.Channel }
	return json.Unmarshal(event, &fields) == nil && fields.Channel.IsThread()
}
