package standin

import (
	"slices"
	"strings"
)

type mentionKind string

const (
	mentionUsers    mentionKind = "users"
	mentionRoles    mentionKind = "roles"
	mentionEveryone mentionKind = "everyone"
)

type allowedMentions struct {
	Parse []mentionKind `json:"parse"`
	Users []ID          `json:"users"`
	Roles []ID          `json:"roles"`
}

func (f *form) allowedMentions(a *allowedMentions) {
	if a == nil {
		return
	}
	const at fieldPath = "allowed_mentions"
	f.count(at+".users", len(a.Users), 0, 100)
	f.count(at+".roles", len(a.Roles), 0, 100)
	for _, kind := range a.Parse {
		switch {
		case kind == mentionUsers && len(a.Users) > 0, kind == mentionRoles && len(a.Roles) > 0:
			f.reject(at, "has %s both in parse and as a list", kind)
		case kind != mentionUsers && kind != mentionRoles && kind != mentionEveryone:
			f.reject(at+".parse", "has the unknown kind %q", kind)
		}
	}
}

// notified names the members whom m pings. The caller holds the server's lock.
func (c *Channel) notified(m Message, allowed *allowedMentions) []string {
	if m.Flags&(FlagEphemeral|FlagSilent) != 0 || !strings.Contains(m.Content, "@") {
		return nil
	}
	if allowed == nil {
		allowed = &allowedMentions{Parse: []mentionKind{mentionUsers}}
		if m.Origin == nil {
			allowed.Parse = append(allowed.Parse, mentionRoles, mentionEveryone)
		}
	}
	says := func(text string) bool { return strings.Contains(m.Content, text) }
	parses := func(kind mentionKind) bool { return slices.Contains(allowed.Parse, kind) }
	byName := func(member *Member) bool {
		return (says(member.Mention()) || says("<@!"+member.ID.String()+">")) &&
			(parses(mentionUsers) || slices.Contains(allowed.Users, member.ID))
	}
	byRole := func(role Role) bool {
		return says(role.Mention()) && (parses(mentionRoles) || slices.Contains(allowed.Roles, role.ID))
	}
	everyone := (says("@everyone") || says("@here")) && parses(mentionEveryone) &&
		c.botPermissions().has(MentionEveryone)

	var names []string
	for _, member := range c.guild.members {
		if member.ID != BotID && (everyone || byName(member) || slices.ContainsFunc(member.roles, byRole)) {
			names = append(names, member.Name)
		}
	}
	return names
}
