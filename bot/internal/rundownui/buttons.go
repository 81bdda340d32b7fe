package rundownui

import (
	"slices"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/ui"
	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

// buttons leaves off whatever nobody could use now.
func (v view) buttons() []discord.Row {
	var rows []discord.Row
	var gm []discord.Component
	if v.Phase == rundown.Choosing {
		gm = append(gm, v.Button(discord.Primary, "Overtime", v.UntilNextPrompt(overtimeVerb)), v.Button(discord.Success, "End", v.UntilNextPrompt(ui.EndVerb)))
	} else {
		rows = v.moveButtons(0, v.HasRoom, v.Lines...)
		if v.bothSides() {
			gm = append(gm, v.Button(discord.Success, "Resolve", v.UntilNextPrompt(ui.ResolveVerb)))
		}
	}
	if v.Chase.CanUndo() {
		gm = append(gm, v.UndoButton())
	}
	return append(rows, discord.Buttons(append(gm, v.Button(discord.Secondary, "GM desk", v.UntilNextPrompt(deskVerb)))...)...)
}

// moveButtons returns the buttons that any of some characters, or a newcomer,
// could use. They act for the seat named, or with 0 for whoever presses.
func (v view) moveButtons(named table.Seat, newcomer bool, lines ...rundown.Line) []discord.Row {
	anyone := func(may func(rundown.Line) bool) bool { return slices.ContainsFunc(lines, may) }
	var roles, extras []discord.Component
	if newcomer || anyone(func(l rundown.Line) bool { return l.MayDeclare }) {
		for _, role := range rundown.Roles() {
			roles = append(roles, intent{role: role, seat: named}.id(v.Teller).Button(discord.Primary, v.Term(role)))
		}
	}
	if newcomer || anyone(func(l rundown.Line) bool { return l.MayGambit }) {
		roles = append(roles, v.Button(discord.Danger, "Gambit", intent{gambit: true, seat: named}.id(v.Teller)))
	}
	if anyone(func(l rundown.Line) bool { return l.MayPush }) {
		extras = append(extras, v.Button(discord.Secondary, "Push", pushID(v.Teller, named, v.Serial)))
	}
	if anyone(func(l rundown.Line) bool { return !l.Left && l.Move != nil && l.Move.Unspent() > 0 }) {
		extras = append(extras, v.Button(discord.Secondary, "Spend", v.UntilNextPrompt(spendVerb, ui.Number(named))))
	}
	if anyone(func(l rundown.Line) bool { return l.MayCashIn }) {
		extras = append(extras, v.Button(discord.Secondary, "Cash in", intent{role: rundown.CashIn, seat: named}.id(v.Teller)))
	}
	if v.Revealed && named == 0 {
		extras = append(extras, v.Button(discord.Secondary, "Peek", v.UntilNextPrompt(peekVerb)))
	}
	return append(discord.Buttons(roles...), discord.Buttons(extras...)...)
}
