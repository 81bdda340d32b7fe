package ladder

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"chasebot/chase/rundown"
	"chasebot/chase/table"
	"chasebot/internal/timespan"
)

// Format writes a ladder in the pipe form. Every rung starts with its number, so a
// blank one keeps its place and a spreadsheet takes no line for a formula.
//
// Open forms hold fingerprints of this text, so for a ladder of bare rungs it never
// changes, even to mark a note that reads like a rule. FormatScene does mark those.
func Format(l rundown.Ladder) string {
	if slices.ContainsFunc(l[:], hasDetails) {
		return FormatScene(Scene{Ladder: l})
	}
	var b strings.Builder
	for i, rung := range l {
		b.WriteString(rungLine(i+1, rung, rung.Toll.String(), rung.Tilt.String(), quoted))
	}
	return b.String()
}

// FormatScene writes the set-up, and then each rung with its details under it. Parse
// reads it back unchanged.
func FormatScene(s Scene) string {
	var b strings.Builder
	b.WriteString(setupLines(s.Setup))
	for i, rung := range s.Ladder {
		if i == 0 && b.Len() > 0 || i > 0 && (hasDetails(rung) || hasDetails(s.Ladder[i-1])) {
			b.WriteString("\n")
		}
		b.WriteString(rungLine(i+1, rung, tollCell(rung.Toll), tiltCell(rung.Tilt), literal))
		b.WriteString(terrainKey.line(string(rung.Terrain)) + readAloudKey.line(rung.ReadAloud) + notesKey.line(rung.Notes) + imageKey.line(rung.Image))
	}
	return b.String()
}

func hasDetails(r rundown.Rung) bool {
	return r.Terrain != "" || r.ReadAloud != "" || r.Notes != "" || r.Image != ""
}

func rungLine(number int, rung rundown.Rung, toll, tilt string, quote func(string) string) string {
	first := strconv.Itoa(number) + ". " + Title(rung, "-")
	return fmt.Sprintf("%s | %s | %s\n", quote(first), quote(cmp.Or(toll, "-")), quote(cmp.Or(tilt, "-")))
}

func setupLines(s Setup) string {
	lines := []string{titleKey.line(s.Title), premiseKey.line(s.Premise), playersKey.line(string(s.Players))}
	if s.Lead != 0 {
		lines = append(lines, leadKey.line(strconv.Itoa(s.Lead)))
	}
	prey, pursuers := s.Travel.Prey, s.Travel.Pursuers
	lines = append(lines,
		sidedLines(terrainKey, preyTerrainKey, pursuerTerrainKey, string(prey.Terrain), string(pursuers.Terrain)),
		sidedLines(vehicleKey, preyVehicleKey, pursuerVehicleKey, string(prey.Maneuverability), string(pursuers.Maneuverability)))
	if s.Deadline != 0 {
		lines = append(lines, deadlineKey.line(timespan.Words(s.Deadline).String()))
	}
	if s.Narrate {
		lines = append(lines, narrateKey.line("yes"))
	}
	if s.NPCDice != (rundown.Pair{}) {
		lines = append(lines, npcDiceKey.line(s.NPCDice.String()))
	}
	lines = append(lines, npcEdgeKey.line(string(s.NPCEdge)))
	if s.Autopilot {
		lines = append(lines, autopilotKey.line("yes"))
	}
	for i, npc := range s.NPCs {
		lines = append(lines, npcKey.line(npcCells(npc, namesake(s.NPCs, npc) < i)))
	}
	return strings.Join(lines, "")
}

func sidedLines(both, preyOnly, pursuersOnly key, prey, pursuers string) string {
	switch prey {
	case pursuers:
		return both.line(prey)
	case "":
		return pursuersOnly.line(pursuers)
	default:
		return both.line(pursuers) + preyOnly.line(prey)
	}
}

func npcCells(npc NPC, repeated bool) string {
	cells := []string{quoted(npc.Name), string(npc.Side)}
	if repeated || shownNPC.MatchString(npc.Name) {
		cells[0] = inQuotes(npc.Name)
	}
	if npc.Sheet != nil {
		cells = append(cells, string(cmp.Or(npc.Sheet.Nature, rundown.Human)), listRatings(english, *npc.Sheet))
	}
	return strings.Join(slices.DeleteFunc(cells, func(cell string) bool { return cell == "" }), " | ")
}

// listRatings names those that differ from a new sheet's. One that is missing rolls as C.
func listRatings(say Wording, sheet rundown.Sheet) string {
	var list []string
	add := func(name fmt.Stringer, rating, usual rundown.Rating) {
		if rating = cmp.Or(rating, rundown.C); rating != usual {
			list = append(list, say(table.Say("%s", name))+" "+string(rating))
		}
	}
	usual := rundown.NewSheet()
	for _, a := range rundown.Attributes() {
		add(a, sheet.Attributes[a], usual.Attributes[a])
	}
	for _, s := range rundown.Skills() {
		add(s, sheet.Skills[s], usual.Skills[s])
	}
	return strings.Join(list, ", ")
}

func quoted(cell string) string {
	if strings.Contains(cell, "|") || strings.HasPrefix(cell, `"`) {
		return inQuotes(cell)
	}
	return cell
}

// literal is quoted, also for a rung's cell that would be taken for markup.
func literal(cell string) string {
	if _, text := cutPrefix(cell); hidden(cell) != "" || unstarred(text) != text {
		return inQuotes(cell)
	}
	return quoted(cell)
}

func inQuotes(cell string) string { return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"` }

// Title is a rung's obstacle, or blank if it has none, with its crowd mark.
func Title(rung rundown.Rung, blank string) string {
	title := cmp.Or(rung.Obstacle, blank)
	if rung.Crowded {
		title += " [C]"
	}
	return title
}
