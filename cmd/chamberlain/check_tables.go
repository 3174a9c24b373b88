package main

import (
	"fmt"

	"chamberlain/domain/content"
	"chamberlain/domain/dice"
	"chamberlain/domain/exchange"
)

type checkedTable struct {
	checked
	tableReport
	Spare []kindedTable `json:"spare,omitempty"`
}

type checkedTables struct {
	checked
	Tables []kindedTable `json:"tables"`
	Spare  []kindedTable `json:"spare,omitempty"`
}

// A kindedTable is one of several, with the fields that it would have by itself.
type kindedTable struct {
	Kind string `json:"kind"`
	tableReport
}

type tableReport struct {
	Name    string       `json:"name"`
	Text    string       `json:"text,omitempty"`
	Formula string       `json:"formula"`
	Rows    []checkedRow `json:"rows"`
}

type checkedRow struct {
	Low  int    `json:"low"`
	High int    `json:"high"`
	Text string `json:"text"`
}

func tableReportOf(table *content.RollTable) tableReport {
	r := tableReport{Name: table.Name, Text: table.Text, Formula: table.Formula}
	for _, row := range table.Rows {
		r.Rows = append(r.Rows, checkedRow{row.Range.Least, row.Range.Most, row.Text})
	}
	return r
}

func tableReports(tables content.Table[content.RollTable]) (reports []kindedTable) {
	for _, table := range tables {
		reports = append(reports, kindedTable{exchange.KindTable, tableReportOf(table)})
	}
	return reports
}

func (r tableReport) lines() []string {
	lines := []string{fmt.Sprintf("A roll table: %s (%s)", r.Name, r.Formula)}
	if r.Text != "" {
		lines = append(lines, r.Text)
	}
	for _, row := range r.Rows {
		lines = append(lines, fmt.Sprintf("%8s  %s", dice.Span{Least: row.Low, Most: row.High}, row.Text))
	}
	return lines
}

func spareLines(spare []kindedTable) (lines []string) {
	for _, t := range spare {
		lines = append(lines, fmt.Sprintf("Only if ticked: %s (%s)", t.Name, t.Formula))
	}
	return lines
}

func (r checkedTable) String() string { return r.print(append(r.lines(), spareLines(r.Spare)...)) }

func (r checkedTables) String() string {
	var lines []string
	for _, t := range r.Tables {
		lines = append(lines, t.lines()...)
	}
	return r.print(append(lines, spareLines(r.Spare)...))
}
