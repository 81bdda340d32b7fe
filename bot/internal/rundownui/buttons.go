package rundownui

import (
	"slices"

	"chasebot/bot/internal/discord"
	"chasebot/bot/internal/ui"
	"chasebot/chase"
	"chasebot/chase/rundown"
	"chasebot/chase/table"
)

// boardButtons leaves off whatever nobody could use now.
func boardButtons(c *chase.Chase, v rundown.View) []discord.Row {
	var rows []discord.Row
	var gm []discord.Component
	if v.Phase == rundown.Choosing {
		gm = append(gm, button(discord.Primary, "Overtime", ui.Now(c, overtimeVerb)), button(discord.Success, "End", ui.Now(c, ui.EndVerb)))
	} else {
		rows = moveButtons(c, v, 0, v.HasRoom, v.Lines...)
		if bothSides(v) {
			gm = append(gm, button(discord.Success, "Resolve", ui.Now(c, ui.ResolveVerb)))
		}
	}
	if c.CanUndo() {
		gm = append(gm, ui.UndoButton(c))
	}
	return append(rows, discord.Buttons(append(gm, button(discord.Secondary, "GM desk", ui.Now(c, deskVerb)))...)...)
}

// moveButtons returns the buttons that any of some characters, or a newcomer,
// could use. They act for the seat named, or with 0 for whoever presses.
func moveButtons(c *chase.Chase, v rundown.View, named table.Seat, newcomer bool, lines ...rundown.Line) []discord.Row {
	anyone := func(may func(rundown.Line) bool) bool { return slices.ContainsFunc(lines, may) }
	var roles, extras []discord.Component
	if newcomer || anyone(func(l rundown.Line) bool { return l.MayDeclare }) {
		for _, role := range rundown.Roles() {
			roles = append(roles, button(discord.Primary, role.String(), intent{role: role, seat: named}.id(c)))
		}
	}
	if newcomer || anyone(func(l rundown.Line) bool { return l.MayGambit }) {
		roles = append(roles, button(discord.Danger, "Gambit", intent{gambit: true, seat: named}.id(c)))
	}
	if anyone(func(l rundown.Line) bool { return l.MayPush }) {
		extras = append(extras, button(discord.Secondary, "Push", pushID(c, named, v.Serial)))
	}
	if anyone(func(l rundown.Line) bool { return !l.Left && l.Move != nil && l.Move.Unspent() > 0 }) {
		extras = append(extras, button(discord.Secondary, "Spend", ui.Now(c, spendVerb, ui.Number(named))))
	}
	if anyone(func(l rundown.Line) bool { return l.MayCashIn }) {
		extras = append(extras, button(discord.Secondary, "Cash in", intent{role: rundown.CashIn, seat: named}.id(c)))
	}
	if v.Revealed && named == 0 {
		extras = append(extras, button(discord.Secondary, "Peek", ui.Now(c, peekVerb)))
	}
	return append(discord.Buttons(roles...), discord.Buttons(extras...)...)
}
