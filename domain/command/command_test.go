package command_test

import (
	"strings"
	"testing"

	"chamberlain/domain/command"
	"chamberlain/domain/command/commandtest"
	"chamberlain/domain/field"
)

func TestAddingFieldsLeavesTheOriginalCommandAlone(t *testing.T) {
	first := command.Rename.Of(field.Name.Is("Pell"))
	second := first.And(field.Name.Is("Oda"), field.Who.Is(3))
	if !first.Is(commandtest.New("rename", "name", "Pell")) ||
		!second.Is(commandtest.New("rename", "name", "Oda", "who", "3")) {
		t.Errorf("the commands are %v and %v", first, second)
	}
}

func TestAReaderTrimsFieldsAndKeepsTheFirstRefusal(t *testing.T) {
	r := &command.Reader{Command: commandtest.New(command.AddEnemy, "number", "\t7\t", "level", "lots")}
	if n := command.Read(r, field.HowMany) + command.ReadOr(r, field.VesselLevel, 10); n != 17 || r.Err != nil {
		t.Errorf("read %d, %v", n, r.Err)
	}
	command.Read(r, field.Level)
	if r.Need(false, "Another.") || !strings.HasPrefix(r.Err.Error(), "Level must be") {
		t.Errorf("the refusal is %v", r.Err)
	}
}

func TestAFieldThatAVerbWasNotDeclaredWithCanBeNeitherOfferedNorRead(t *testing.T) {
	for name, misuse := range map[string]func(){
		"offered":                  func() { command.Sell.Of(field.Count.Is(2)) },
		"read":                     func() { (&command.Reader{Command: command.Sell.Of()}).Has(field.Count) },
		"with a namesake's bounds": func() { command.Buy.Of(field.Stock.Is(0)) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if cause, _ := recover().(string); !strings.Contains(cause, `"count"`) {
					t.Errorf("the panic is %q", cause)
				}
			}()
			misuse()
		})
	}
}

func TestAskingWhoActsInAVerbThatNamesNobodySaysWhatToDeclare(t *testing.T) {
	defer func() {
		if cause, _ := recover().(string); !strings.Contains(cause, "camp is not declared with .by") {
			t.Errorf("the panic is %q", cause)
		}
	}()
	command.Camp.Actor(false)
}
