package discord

import "github.com/bwmarrin/discordgo"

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

// MissingToPost names the permissions that the bot lacks to post a board
// unprompted. Answers to interactions need none of them.
func (p Permissions) MissingToPost() []string {
	var missing []string
	for _, need := range []struct {
		name string
		any  Permissions
	}{
		{"View Channel", discordgo.PermissionViewChannel},
		{"Send Messages", postAnywhere},
		{"Embed Links", discordgo.PermissionEmbedLinks},
	} {
		if p != 0 && !p.hasAny(need.any) { // zero means that Discord did not say
			missing = append(missing, need.name)
		}
	}
	return missing
}
