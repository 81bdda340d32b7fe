package discord

import (
	"cmp"
	"strconv"

	"github.com/bwmarrin/discordgo"
)

// A Kind is what a person did.
type Kind int

// The kinds of interaction.
const (
	Commanded Kind = iota // sent a slash command
	Pressed               // pressed a button or chose from a menu
	Typing                // is typing an option that autocompletes
	Submitted             // sent a Form
)

// A Person is a member of a server.
type Person struct {
	ID   string
	Name string // as the server shows them
	Bot  bool
}

// An Upload is a file that someone gave as an option.
type Upload struct {
	Name string
	Size int
	url  string
}

// An Interaction is one thing that a person did, and the means to answer it.
type Interaction struct {
	Kind           Kind
	ID             string
	Guild, Channel string // Guild is "" in a direct message
	Person         Person
	Roles          []string
	Permissions    Permissions
	// BotLacks names what the bot would need to post here unprompted.
	BotLacks []string

	Command string // with its subcommand, such as "chase start"
	// Options holds a command's options or a form's inputs as text. People,
	// roles and uploads are given by ID.
	Options map[string]string
	Focused string // the option being typed
	People  map[string]Person
	Uploads map[string]Upload

	CustomID string
	Chosen   []string // from a menu
	Message  string   // the ID of the message pressed
	InPanel  bool     // this is a press on a private message

	answer
}

// OnPublicMessage reports whether this is a press on a message that all can see.
func (in *Interaction) OnPublicMessage() bool { return in.Kind == Pressed && !in.InPanel }

// newInteraction returns nil for any other event, and for an interaction that
// discordgo could not decode but dispatches all the same. Its accessors panic
// on those, so none is used.
func (c *Client) newInteraction(event *discordgo.Event) *Interaction {
	created, ok := event.Struct.(*discordgo.InteractionCreate)
	if !ok || created.Interaction == nil || created.Token == "" {
		return nil
	}
	raw := created.Interaction
	in := &Interaction{
		ID: raw.ID, Guild: raw.GuildID, Channel: raw.ChannelID, BotLacks: Permissions(raw.AppPermissions).lacksToPost(event.RawData),
		Person: person(raw.User, raw.Member), Options: map[string]string{},
		answer: answer{client: c, application: raw.AppID, token: raw.Token},
	}
	if raw.Member != nil {
		in.Roles, in.Permissions = raw.Member.Roles, Permissions(raw.Member.Permissions)
	}
	if raw.Message != nil {
		in.Message, in.InPanel = raw.Message.ID, raw.Type == discordgo.InteractionMessageComponent && raw.Message.Flags&discordgo.MessageFlagsEphemeral != 0
	}
	switch data := raw.Data.(type) {
	case discordgo.ApplicationCommandInteractionData:
		if raw.Type == discordgo.InteractionApplicationCommandAutocomplete {
			in.Kind = Typing
		}
		in.Command = data.Name
		in.readOptions(data.Options)
		in.readResolved(data.Resolved)
	case discordgo.MessageComponentInteractionData:
		in.Kind, in.CustomID, in.Chosen = Pressed, data.CustomID, data.Values
	case discordgo.ModalSubmitInteractionData:
		in.Kind, in.CustomID = Submitted, data.CustomID
		in.readInputs(data.Components)
	default:
		return nil
	}
	return in
}

func person(user *discordgo.User, member *discordgo.Member) Person {
	var nick string
	if member != nil {
		nick, user = member.Nick, cmp.Or(member.User, user)
	}
	if user == nil {
		return Person{}
	}
	return Person{user.ID, cmp.Or(nick, user.GlobalName, user.Username), user.Bot}
}

func (in *Interaction) readOptions(options []*discordgo.ApplicationCommandInteractionDataOption) {
	for _, o := range options {
		if o.Focused {
			in.Focused = o.Name
		}
		switch value := o.Value.(type) {
		case string:
			in.Options[o.Name] = value
		case float64:
			in.Options[o.Name] = strconv.FormatFloat(value, 'f', -1, 64)
		case bool:
			in.Options[o.Name] = strconv.FormatBool(value)
		}
		if o.Type == discordgo.ApplicationCommandOptionSubCommand {
			in.Command += " " + o.Name
			in.readOptions(o.Options)
		}
	}
}

func (in *Interaction) readResolved(resolved *discordgo.ApplicationCommandInteractionDataResolved) {
	if resolved == nil {
		return
	}
	in.People, in.Uploads = map[string]Person{}, map[string]Upload{}
	for id, user := range resolved.Users {
		in.People[id] = person(user, resolved.Members[id])
	}
	for id, file := range resolved.Attachments {
		in.Uploads[id] = Upload{file.Filename, file.Size, file.URL}
	}
}

func (in *Interaction) readInputs(components []discordgo.MessageComponent) {
	for _, component := range components {
		switch c := component.(type) {
		case *discordgo.ActionsRow:
			in.readInputs(c.Components)
		case *discordgo.TextInput:
			in.Options[c.CustomID] = c.Value
		}
	}
}
