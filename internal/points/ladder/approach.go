package ladder

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"chasebot/chase/table"
	"chasebot/internal/lexicon"
	"chasebot/internal/points"
	"chasebot/internal/scene"
)

// maxHow is the limit on what an approach looks like, in code points.
const maxHow = 60

const dcWord lexicon.Word = "DC"

var grades = []lexicon.Word{"easy", "hard", "extreme", "normal"}

// gradeNames has the other English for them, and "-" for the usual grade.
var gradeNames = scene.Meanings(map[points.Grade]string{
	points.Easy: "easy", points.Hard: "hard difficult", points.Extreme: "extreme", "-": "normal regular standard average",
})

var (
	// A token is a word, a number with whatever sticks to it, or one sign.
	token         = regexp.MustCompile(`[\pL\pM]+(?:['’-][\pL\pM]+)*|[+-]?\d[\pL\d.]*|\S`)
	veryHard      = regexp.MustCompile(`(?i)\bvery hard\b`)
	emptyBrackets = regexp.MustCompile(`[(\[]\s*[)\]]`)
	howStart      = regexp.MustCompile(`:| to | [–—-] `)
)

// A piece is the text between two separators.
type piece struct {
	before, text string
}

// joins reports whether the piece follows "or" or a slash, and not a mark that ends an item.
func (p piece) joins() bool { return !strings.ContainsAny(p.before, ",;\n") }

func (l Language) pieces(cell string) []piece {
	list, start, depth := []piece{{before: ";"}}, 0, 0
	for _, at := range token.FindAllStringIndex(cell, -1) {
		word := cell[at[0]:at[1]]
		depth += strings.Count(word, "(") - strings.Count(word, ")")
		spaced := at[0] > 0 && cell[at[0]-1] == ' ' && strings.HasPrefix(cell[at[1]:], " ")
		if depth <= 0 && (strings.ContainsAny(word, ",;/") || spaced && word == strings.ToLower(word) && l.Words.Means(word, lexicon.Or) != "" || spaced && word == "OR") {
			list[len(list)-1].text, start = cell[start:at[0]], at[1]
			list = append(list, piece{before: word})
		}
	}
	list[len(list)-1].text = cell[start:]
	return list
}

// ParseApproaches reads a cell such as "Athletics 15, Stealth hard". A DC in front also
// counts for the bare skills that "or" joins to its own.
func (l Language) ParseApproaches(cell string) (list []points.Approach, err error) {
	if _, err := table.Fit(cell, 500, "The approaches are %d characters long and the limit is %d. Shorten them and try again."); err != nil {
		return nil, err
	}
	var shared points.Difficulty
	for _, p := range l.pieces(veryHard.ReplaceAllString(scene.OneLine(strings.ReplaceAll(cell, "\n", ";")), "extreme")) {
		a, leads, err := l.parseApproach(p.text)
		switch last := len(list) - 1; {
		case scene.Empty(l.Words, p.text):
		case last >= 0 && list[last].How != "" && p.before != ";" && (err != nil || !hasDifficulty(a) || capital(list[last].Skill) && !capital(a.Skill)): // more of the description
			list[last].How += map[bool]string{true: " "}[p.before != "," && p.before != "/"] + p.before + strings.TrimRight(p.text, " ")
		case err != nil:
			return nil, err
		case !hasDifficulty(a) && p.joins():
			a.Difficulty = shared
			list = append(list, a)
		default:
			if shared = (points.Difficulty{}); leads {
				shared = a.Difficulty
			}
			list = append(list, a)
		}
	}
	return list, check(list, cell)
}

func check(list []points.Approach, cell string) error {
	if len(list) > points.MaxApproaches {
		return table.Refuse(table.OverLimit, "%s lists more than %d approaches. Keep the best, and leave the rest to [[Something else]].", table.Quote(cell), points.MaxApproaches)
	}
	for i, a := range list {
		if slices.ContainsFunc(list[:i], func(other points.Approach) bool { return table.Fold(other.Skill) == table.Fold(a.Skill) }) {
			return table.Refuse(table.BadInput, "%s is listed twice in %s. Keep one of them.", table.Quote(a.Skill), table.Quote(cell))
		}
		_, skillErr := points.FitSkill(a.Skill)
		_, howErr := table.Fit(a.How, maxHow, "What an approach looks like is %d characters long and the limit is %d. Shorten it and try again.")
		if err := cmp.Or(skillErr, howErr); err != nil {
			return err
		}
	}
	return nil
}

// parseApproach takes the difficulty out of the text, wherever it stands before any
// description. leads reports that it stood first.
func (l Language) parseApproach(text string) (a points.Approach, leads bool, err error) {
	unreadable := table.Refuse(table.BadInput, "I cannot read the approach %s. Give a skill, and a DC from 1 to %d or easy, hard or extreme: Athletics 15, Stealth hard.",
		table.Quote(text), points.MaxDC)
	head := text
	for _, at := range howStart.FindAllStringIndex(text, 2) {
		if how := strings.TrimSpace(text[at[1]:]); !l.isDifficulty(how) {
			head, a.How = text[:at[0]], strings.TrimSpace(strings.TrimLeft(text[at[0]:], ": –—-"))
			break
		}
	}
	skill, done, given, wantsDC := "", 0, 0, false
	for i, at := range token.FindAllStringIndex(head, -1) {
		switch word := head[at[0]:at[1]]; {
		case strings.ContainsFunc(word, unicode.IsDigit):
			var ok bool
			if a.DC, ok = scene.Number(strings.TrimSuffix(word, "."), 1, points.MaxDC); !ok || word[0] == '+' {
				return a, false, unreadable
			}
			given++
		case l.Words.Means(word, dcWord) != "":
			wantsDC = true
		case l.grade(word) != "":
			a.Grade = points.Grade(strings.Trim(string(l.grade(word)), "-"))
			given++
		default:
			continue
		}
		skill, done, leads = skill+head[done:at[0]], at[1], leads || i == 0
	}
	a.Skill = strings.Trim(table.Line(emptyBrackets.ReplaceAllString(skill+head[done:], "")), " :.*_–—-")
	if given > 1 || wantsDC && a.DC == 0 || !strings.ContainsFunc(a.Skill, unicode.IsLetter) {
		return a, false, unreadable
	}
	return a, leads, nil
}

func (l Language) grade(word string) points.Grade {
	return gradeNames[scene.Word(l.Words, word, grades...)]
}

// isDifficulty reports whether text starts with one, as after "Athletics:".
func (l Language) isDifficulty(text string) bool {
	words := token.FindAllString(text, 3)
	if len(words) == 0 || len(words) > 2 && words[1] != ":" && l.Words.Means(words[0], dcWord) == "" {
		return false
	}
	return strings.ContainsFunc(words[0], unicode.IsDigit) || l.Words.Means(words[0], dcWord) != "" || l.grade(words[0]) != "" && len(words) != 2
}

func capital(text string) bool { return strings.IndexFunc(text, unicode.IsUpper) == 0 }

func hasDifficulty(a points.Approach) bool { return a.Difficulty != points.Difficulty{} }

func readsAsApproaches(words lexicon.Lexicon, cell string) scene.Likeness {
	if list, err := (Language{Words: words}).ParseApproaches(cell); err == nil && slices.ContainsFunc(list, hasDifficulty) {
		return scene.Bare
	}
	return scene.NoRule
}

// ParseDifficulty reads one by itself.
func (l Language) ParseDifficulty(typed string) (points.Difficulty, error) {
	a, _, err := l.parseApproach("skill " + typed)
	if err != nil || a.Skill != "skill" || a.How != "" || table.Line(typed) == "" {
		return a.Difficulty, table.Refuse(table.BadInput, "I cannot read %s as a difficulty. Give a DC from 1 to %d, or easy, normal, hard or extreme.", table.Quote(typed), points.MaxDC)
	}
	return a.Difficulty, nil
}

// ApproachesCell writes what ParseApproaches reads.
func (l Language) ApproachesCell(list []points.Approach) string {
	items, separator := make([]string, len(list)), ", "
	for i, a := range list {
		if items[i] = strings.TrimSpace(a.Skill + " " + l.Say.Spell(lexicon.Word(a.Grade))); a.DC != 0 {
			items[i] += " " + strconv.Itoa(a.DC)
		}
		if a.How != "" {
			items[i], separator = items[i]+": "+a.How, "; "
		}
	}
	return strings.Join(items, separator)
}
